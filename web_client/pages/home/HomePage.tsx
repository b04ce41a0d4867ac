export default function HomePage() {
  return <h1 class="page">Jare</h1>;
}
