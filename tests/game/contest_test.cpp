// Games that the contest's own judge refereed.
#include <map>

#include <boost/crc.hpp>

#include "game/reply.hpp"
#include "game/state_reader.hpp"
#include "game/state_writer.hpp"
#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("the contest's games replay byte for byte", "[.shared]") {
  int games = 0;
  for (const std::string file : {"games.jsonl", "lenient.jsonl"}) {
    for (const auto& game : json_lines(shared_folder() / "contest" / file)) {
      INFO("game " << ++games);
      const Board start = parse_state(text_of(game.at("map"))).board;
      Board board = start;
      int turns = 0;
      while (turns < default_max_turns && !board.cleared()) {
        const Role role = role_on_turn(turns + 1);
        const std::string state = state_text(board, role);
        boost::crc_32_type crc;
        crc.process_bytes(state.data(), state.size());
        REQUIRE(game.at("crc32").at(turns) == crc.checksum());
        const std::string line = text_of(game.at("replies").at(turns++));
        const ParsedReply reply = parse_reply(line);
        if (file == "games.jsonl") REQUIRE((reply.well_formed && board.robots(role).contains(reply.robot)));
        board.apply(substitute_move(reply, role, board, start));
      }
      CHECK(game.at("turns") == turns);
      CHECK(text_of(game.at("final")) == state_text(board, role_on_turn(turns + 1)));
    }
  }
  CHECK(games == 120);
}

TEST_CASE("the binary sends what the contest's judge sent", "[.shared]") {
  const auto [file, option] =
      GENERATE(table<std::string, std::string>({{"games.jsonl", ""}, {"lenient.jsonl", "--lenient"}}));
  const auto games = json_lines(shared_folder() / "contest" / file);
  for (std::size_t index = 0; index < games.size(); index += games.size() / 10) {
    const auto& game = games[index];
    const Workbench bench;
    std::map<Role, std::string> replies;
    int turn = 0;
    for (const auto& reply : game.at("replies").as_array())
      replies[role_on_turn(++turn)] += text_of(reply) + "\n";
    bench.write("A", replies[Role::attacker]);
    bench.write("D", replies[Role::defender]);
    bench.write("map", text_of(game.at("map")));
    bench.write("bot",
                "#!/bin/bash\nread -r size; read -r role; cat $WORK/$role; { echo $size; echo $role; cat; } "
                "> $WORK/got-$role\n");
    bench.ok("beamref match ./bot ./bot --map map --out run " + option);
    CHECK(bench.cases("run")[0].at("games").at(0).at("turns") == game.at("turns"));

    const std::string head = text_of(game.at("map")).substr(0, 6);
    for (const Role role : {Role::defender, Role::attacker}) {
      const std::string got = bench.read(std::string("got-") + letter(role));
      std::size_t start = 0;
      for (int sent = role == Role::defender ? 0 : 1; sent < turn; sent += 2) {
        const std::size_t end = std::min(got.find("\n" + head, start), got.size() - 1) + 1;
        boost::crc_32_type crc;
        crc.process_bytes(got.data() + start, end - start);
        REQUIRE(game.at("crc32").at(sent) == crc.checksum());
        start = end;
      }
      CHECK(start == got.size());
    }
  }
}
