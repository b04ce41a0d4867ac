export default function RulesSheet({ variant }: { variant: string }) {
  return <h1 class="page">{variant}</h1>;
}
