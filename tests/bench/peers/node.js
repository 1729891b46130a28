import { WebSocketServer } from "ws";
import { depart, receive } from "./relay.js";

const server = new WebSocketServer({ host: "127.0.0.1", port: 0, backlog: 4096 }, () =>
  console.log(`http://127.0.0.1:${server.address().port}`),
);

server.on("connection", (socket, request) => {
  const member = { path: request.url };
  socket.on("message", (data) => receive(socket, member, data.toString()));
  socket.on("close", () => depart(socket, member));
  socket.on("error", () => socket.terminate());
});
