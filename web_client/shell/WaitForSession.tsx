import { refreshMe } from "../net/session";
import { Failure, Loading, useLoad } from "../ui";

/** Stands in for a page until the server has said who is here, and offers Retry if it does not. */
export function WaitForSession({ page }: { page?: boolean }) {
  const { error, reload } = useLoad(refreshMe, []);
  return error ? <Failure page={page} error={error} onRetry={reload} /> : <Loading />;
}
