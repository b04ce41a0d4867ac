export default function MyGamesPage() {
  return <h1 class="page">Jare</h1>;
}
