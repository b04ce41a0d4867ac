import { club } from "../device/club";
import { t } from "../i18n";

/** Only a web address, an e-mail address or a phone number becomes a link. */
function addressOf(contact: string): string | undefined {
  if (/^https?:\/\/\S+$/.test(contact)) return contact;
  if (/^[\w.+-]+@[\w.-]+$/.test(contact)) return `mailto:${contact}`;
  return /^\+?[\d ()-]{6,}$/.test(contact) ? `tel:${contact.replace(/[^+\d]/g, "")}` : undefined;
}

/** How to reach the club's organiser, if they have said. */
export function Contact() {
  if (!club.contact) return null;
  const href = addressOf(club.contact);
  return (
    <p class="club-contact muted small">
      {t("club.contact")}: {href ? <a href={href}>{club.contact}</a> : <bdi>{club.contact}</bdi>}
    </p>
  );
}
