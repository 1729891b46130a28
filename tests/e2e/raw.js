import { once } from "node:events";
import { connect } from "node:net";
import { eventually } from "../support/wait.js";

/** A bare TCP connection to the test's server, for what no HTTP library would send. */
export async function rawSocket(t, server) {
  const socket = connect(server.port, "127.0.0.1");
  t.after(() => socket.destroy());
  socket.text = "";
  socket.setEncoding("latin1").on("data", (text) => (socket.text += text));
  // A reset is as good a way as any for the server to hang up.
  socket.on("error", () => {});
  socket.hungUp = () => eventually(() => socket.destroyed, "the server to hang up");
  await once(socket, "connect");
  return socket;
}
