export default function GamePage({ id }: { id: string }) {
  return <h1 class="page">{id}</h1>;
}
