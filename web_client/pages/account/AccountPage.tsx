export default function AccountPage() {
  return <h1 class="page">Jare</h1>;
}
