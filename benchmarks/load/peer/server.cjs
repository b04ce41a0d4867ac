// boardgame.io with its in-memory store and a game that only counts: the benchmark's peer.
const { Server, Origins } = require("boardgame.io/server");

const counting = {
  name: "counting",
  setup: () => ({ count: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    count: ({ G }) => {
      G.count += 1;
    },
  },
};

const server = Server({ games: [counting], origins: [Origins.LOCALHOST] });
// Its `run` takes no host, and the benchmark listens on loopback only.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen({ port, host: "127.0.0.1", backlog: 4096 }, ready);
server.run(Number(process.argv[2]));
