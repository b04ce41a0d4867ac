import { t } from "../../i18n";
import { useStayHere } from "../../shell/stay";
import { Button, copyText } from "../../ui";

/** A recovery code or an API token, in the one moment when it can be seen. */
export function Secret({ secret, file }: { secret: string; file: string }) {
  useStayHere();
  return (
    <>
      <code class="account-secret">{secret}</code>
      <div class="button-pair">
        <Button icon="copy" onClick={() => copyText(secret)}>
          {t("common.copy")}
        </Button>
        <Button icon="download" href={`data:text/plain,${secret}%0A`} download={file}>
          {t("common.save")}
        </Button>
      </div>
    </>
  );
}
