import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../base/buttons";
import { messageOf } from "../base/format";
import { keyLostBecause, signIn } from "./api";
import { Header } from "./header";
import { Form } from "../base/fields";

export function SignIn() {
  const input = useRef<HTMLInputElement>(null);
  const [failure, setFailure] = useState(keyLostBecause.value);
  useLayoutEffect(() => {
    document.title = "Tercet operator";
    input.current?.focus();
  }, []);
  const submit = () => {
    setFailure("");
    signIn(input.current?.value.trim() ?? "").catch((error) => {
      setFailure(messageOf(error));
      input.current?.select();
    });
  };
  return (
    <>
      <Header />
      <main class="page">
        <div class="panel stack sign-in">
          <h1>Operator’s page</h1>
          <label for="key">
            <b>Admin key</b>
          </label>
          <Form class="line" onSubmit={submit}>
            <input
              ref={input}
              id="key"
              type="password"
              required
              autocomplete="current-password"
              aria-describedby="failure"
            />
            <Button type="submit" class="primary">
              Open
            </Button>
          </Form>
          <p class="error" id="failure" role="alert">
            {failure || null}
          </p>
          <p class="muted">
            Whoever set up the server chose it, as <code>--admin-key</code>. It is not the players’
            password. This tab keeps it until you close it or sign out.
          </p>
        </div>
      </main>
    </>
  );
}
