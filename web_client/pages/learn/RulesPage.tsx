export default function RulesPage({ variant }: { variant: string }) {
  return <h1 class="page">{variant}</h1>;
}
