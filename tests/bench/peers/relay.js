// The peers' whole logic: answer a claim with a state to the room, with no rules and no storage.
// The state is one that Tercet sent, so that both send the same amount.

const template = JSON.parse(process.argv[2]);
const rooms = new Map();

function broadcast(room, events) {
  room.state.seq += 1;
  room.state.events = events;
  const text = JSON.stringify(room.state);
  for (const socket of room.sockets) socket.send(text);
}

function join(socket, member, { name, watch = false }) {
  if (!rooms.has(member.path)) {
    const room = member.path.split("/").pop();
    const state = { ...template, room, seq: 0, phase: "waiting", players: [] };
    rooms.set(member.path, { state, sockets: new Set(), joins: 0 });
  }
  const room = (member.room = rooms.get(member.path));
  const id = `p${++room.joins}`;
  member.player = { id, name, score: 0, sets: 0, connected: true };
  room.sockets.add(socket);
  if (!watch) room.state.players.push(member.player);
  const welcome = { player: id, token: id, created: room.joins === 1, watching: watch };
  socket.send(JSON.stringify({ type: "welcome", ...welcome }));
  broadcast(room, [{ kind: "joined", player: id, name }]);
}

/** `member` is the connection's own object, which starts as `{path}`. */
export function receive(socket, member, text) {
  const message = JSON.parse(text);
  if (message.type === "claim") {
    const { cards } = message;
    broadcast(member.room, [{ kind: "set_taken", player: member.player.id, cards, points: 1 }]);
  } else if (message.type === "start") {
    member.room.state.phase = "playing";
    broadcast(member.room, [{ kind: "started" }]);
  } else if (message.type === "join") {
    join(socket, member, message);
  }
  if ("id" in message) socket.send(JSON.stringify({ type: "reply", id: message.id, ok: true }));
}

export function depart(socket, { path, room, player }) {
  if (!room) return;
  room.sockets.delete(socket);
  room.state.players = room.state.players.filter((other) => other !== player);
  if (room.sockets.size === 0) rooms.delete(path);
}
