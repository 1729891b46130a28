import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../base/buttons";
import { Dialog, type Closable } from "../../base/dialog";
import { Failure, Form, UNCORRECTED } from "../../base/fields";
import { useAttempt } from "../../base/hooks";
import { t } from "../../base/phrases";
import { Stored } from "../../base/storage";
import { Watched } from "../../base/watched";
import { formatOf } from "../../model/formats";
import type { Room } from "../../model/room";

const TITLE_LENGTH = 60;
/** The room whose host this tab has asked. */
const asked = new Watched<string>("class-asked", "sessionStorage");
/** What this teacher's last class called them. */
const teachersName = new Stored<string>("teachers-name");

/** Asks the host of a class, once, for its title and their own name. */
export function NameTheClass({ room }: { room: Room }) {
  const { settings, name } = room;
  if (!room.isOwner || formatOf(settings) !== "class" || settings.title || asked.get() === name)
    return null;
  return <Question room={room} onClose={() => asked.set(name)} />;
}

function Question({ room, onClose }: Closable & { room: Room }) {
  const { attempt, failure } = useAttempt();
  const first = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => first.current?.focus(), []);
  const save = async (form: FormData) => {
    const [title, name] = ["title", "name"].map((field) => String(form.get(field)).trim());
    if (!title || !name) throw new Error(t("Fill in both, or skip this."));
    await room.must({ type: "rename", name });
    teachersName.set(name);
    await room.must({ type: "configure", settings: { title } });
    onClose();
  };

  const known = teachersName.get() ?? "";
  return (
    <Dialog title={t("Your class")} onClose={onClose}>
      <Form
        class="stack"
        autocomplete="off"
        onSubmit={(form) => attempt(() => save(new FormData(form)))}
      >
        <label class="class-field">
          {t("Name of the class")}
          <input
            ref={first}
            name="title"
            dir="auto"
            maxLength={TITLE_LENGTH}
            placeholder={t("7B Maths")}
          />
        </label>
        <label class="class-field">
          {t("What your pupils call you")}
          <input
            name="name"
            dir="auto"
            {...UNCORRECTED}
            placeholder={t("Ms Hill")}
            defaultValue={known}
          />
        </label>
        <Failure>{failure}</Failure>
        <div class="row">
          <Button type="submit" class="primary">
            {t("Save")}
          </Button>
          <Button onClick={onClose}>{t("Skip")}</Button>
        </div>
      </Form>
    </Dialog>
  );
}
