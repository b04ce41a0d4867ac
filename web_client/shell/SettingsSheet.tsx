import { changeSettings, settings } from "../device/settings";
import { playSound } from "../device/sound";
import { BOARD_THEMES, languageFor, THEMES } from "../device/stored-settings";
import { t } from "../i18n";
import { Button, Dialog, Segmented, Switch } from "../ui";
import { lazy } from "./lazy";

const KeepComputers = lazy(() => import("./KeepComputers"));

function Swatch({ board }: { board: string }) {
  return (
    <span class="swatch" data-board={board}>
      <i class="pebble white" />
      <i class="pebble black" />
    </span>
  );
}

export function SettingsSheet({ onClose }: { onClose: () => void }) {
  const current = settings.value;
  const toggle = (
    name: "sound" | "vibration" | "coordinates" | "premoves" | "confirmMoves" | "goToNextGame",
  ) => (
    <Switch
      label={t(`settings.${name}`)}
      checked={current[name]}
      onChange={(on) => {
        changeSettings({ [name]: on });
        if (on && (name === "sound" || name === "vibration")) playSound("move");
      }}
    />
  );
  return (
    <Dialog title={t("settings.title")} onClose={onClose}>
      <Segmented
        label={t("settings.language")}
        value={languageFor(current)}
        options={Object.entries(LANGUAGES).map(([code, { name }]) => ({
          value: code,
          label: <span lang={code}>{name}</span>,
        }))}
        onChange={(language) => changeSettings({ language })}
      />
      <Segmented
        label={t("settings.theme")}
        value={current.theme}
        options={THEMES.map((value) => ({ value, label: t(`settings.themes.${value}`) }))}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Segmented
        label={t("settings.board")}
        value={current.board}
        options={BOARD_THEMES.map((value) => ({
          value,
          label: (
            <>
              <Swatch board={value} />
              {t(`settings.boards.${value}`)}
            </>
          ),
        }))}
        onChange={(board) => changeSettings({ board })}
      />
      <div>
        {toggle("sound")}
        {"vibrate" in navigator && toggle("vibration")}
        {toggle("coordinates")}
        {toggle("premoves")}
        {toggle("confirmMoves")}
        {toggle("goToNextGame")}
      </div>
      <Button icon="bell" href="/inbox" onClick={onClose}>
        {t("inbox.push.title")}
      </Button>
      {navigator.serviceWorker?.controller && <KeepComputers />}
      <p class="muted small">{t("language.note")}</p>
    </Dialog>
  );
}
