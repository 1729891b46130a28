import { IconDialogButton } from "../../base/dialog";
import { t } from "../../base/phrases";
import { Link, visit } from "../../base/router";
import { located } from "../../base/site-path";
import { AppearanceButton } from "../appearance/appearance";
import { LanguageDialog } from "./language";

const LINKS = [
  ["/learn", t("link|Learn")],
  ["/scores", t("Scores")],
  ["/me", t("link|You")],
];

/** The logo, which leads home unless `onClick` prevents that. */
export function Brand({ onClick }: { onClick?: (event: MouseEvent) => unknown }) {
  return (
    <Link class="brand" href="/" aria-label={t("Tercet home")} onClick={onClick}>
      <img src={located("/app/icon.svg")} alt="" width={30} height={30} />
      <span>Tercet</span>
    </Link>
  );
}

export function SiteHeader({ links = true }: { links?: boolean }) {
  return (
    <header class="site-head">
      <Brand />
      {links && (
        <nav aria-label={t("Site")}>
          {LINKS.map(([href, label]) => (
            <Link href={href} aria-current={visit.value.path === href ? "page" : undefined}>
              {label}
            </Link>
          ))}
        </nav>
      )}
      <IconDialogButton icon="globe" label={t("Language")}>
        {(close) => <LanguageDialog onClose={close} />}
      </IconDialogButton>
      <AppearanceButton />
    </header>
  );
}
