export default function ReplayPage({ id }: { id: string }) {
  return <h1 class="page">{id}</h1>;
}
