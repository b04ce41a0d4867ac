export default function ArchivePage() {
  return <h1 class="page">Jare</h1>;
}
