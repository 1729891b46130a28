// Lets a person choose a language. They may not read the present one, so each is named in itself.

import { Name } from "../../base/blocks";
import { Button } from "../../base/buttons";
import { Dialog, type Closable } from "../../base/dialog";
import { Icon } from "../../base/icons";
import { bestLanguage, LANGUAGES } from "../../base/languages";
import { t } from "../../base/phrases";
import { chosenLanguage } from "../../base/translations";

export function LanguageDialog({ onClose }: Closable) {
  const current = document.documentElement.lang;
  const choose = (tag: string) => {
    // Choosing the browser's own language goes back to following the browser.
    chosenLanguage.set(tag === bestLanguage(navigator.languages) ? null : tag);
    if (tag === current) onClose();
    else location.reload();
  };
  return (
    <Dialog title={t("Language")} onClose={onClose}>
      <ul class="languages columns">
        {Object.entries(LANGUAGES).map(([tag, { name }]) => (
          <li>
            <Button
              lang={tag}
              aria-current={tag === current || undefined}
              onClick={() => choose(tag)}
            >
              <Name>{name}</Name>
              {tag === current && <Icon name="check" />}
            </Button>
          </li>
        ))}
      </ul>
      <p class="muted">
        {t(
          "All but English are model-translated. To correct one, edit its file in {folder} in Tercet’s source, or tell whoever runs this server.",
          { folder: "client/web/languages" },
        )}
      </p>
    </Dialog>
  );
}
