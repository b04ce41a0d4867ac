export default function ProfilePage({ name }: { name: string }) {
  return <h1 class="page">{name}</h1>;
}
