export default function LessonPage({ lesson }: { lesson: string }) {
  return <h1 class="page">{lesson}</h1>;
}
