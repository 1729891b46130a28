/* global Bun */
import { depart, receive } from "./relay.js";

const server = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  fetch(request) {
    if (server.upgrade(request, { data: { path: new URL(request.url).pathname } })) return;
    return new Response(null, { status: 426 });
  },
  websocket: {
    message: (socket, text) => receive(socket, socket.data, text),
    close: (socket) => depart(socket, socket.data),
  },
});

console.log(`http://127.0.0.1:${server.port}`);
