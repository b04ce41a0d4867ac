export default function AnalysisPage() {
  return <h1 class="page">Jare</h1>;
}
