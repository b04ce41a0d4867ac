export default function SignInPage() {
  return <h1 class="page">Jare</h1>;
}
