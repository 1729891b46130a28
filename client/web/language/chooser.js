// Lets a person choose a language. They may not read the present one, so each is named in itself.

import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { bestLanguage, LANGUAGES } from "./languages.js";
import { chosenLanguage } from "./load.js";
import { t } from "./phrases.js";

export function openLanguages() {
  openDialog(t("Language"), ({ close }) => {
    const items = Object.entries(LANGUAGES).map(([tag, { name }]) => {
      const current = tag === document.documentElement.lang;
      const onclick = () => {
        // Choosing the browser's own language goes back to following the browser.
        chosenLanguage.set(tag === bestLanguage(navigator.languages) ? null : tag);
        if (current) close();
        else location.reload();
      };
      const attributes = { type: "button", lang: tag, "aria-current": current && "true", onclick };
      return h("li", h("button.button", attributes, h("bdi", name), current && icon("check")));
    });
    return [
      h("ul.languages", items),
      h(
        "p.muted",
        t(
          "All but English are model-translated. To correct one, edit its file in {folder} in Tercet’s source, or tell whoever runs this server.",
          { folder: "client/web/language" },
        ),
      ),
    ];
  });
}
