export default function ImportPage() {
  return <h1 class="page">Jare</h1>;
}
