export default function LeaderboardPage() {
  return <h1 class="page">Jare</h1>;
}
