export default function LearnPage() {
  return <h1 class="page">Jare</h1>;
}
