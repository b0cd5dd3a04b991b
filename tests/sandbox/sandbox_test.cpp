#include <arpa/inet.h>
#include <sys/un.h>

#include <fmt/format.h>

#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

// A copy of the product that any user can run, and a command prefix that runs it as this user or an ordinary
// one.
class Confined : public Workbench {
 public:
  explicit Confined(bool as_nobody)
      : prefix_(as_nobody ? "setpriv --reuid=65534 --regid=65534 --clear-groups " : "") {
    ok("mkdir -p bin/bots bots; cp $(type -P beamref) bin; cp $(dirname $(type -P beamref))/bots/random "
       "bin/bots;"
       "cp $(type -P probe actor) bots; echo secret > private; chmod 755 ..");
    if (as_nobody) ok("chown -R 65534:65534 . ../tmp");
  }

  Ran beamref(int code, const std::string& arguments) const {
    return expect(code,
                  "rm -rf run; SECRET=1 " + prefix_ + "bin/beamref " + arguments + " --out run 9<private");
  }

  // What the probe says in both of its games, next to a sleeping process of the same user whose ID is
  // $victim.
  std::string outcome(const std::string& attempt, const std::string& options) const {
    ok(fmt::format(
        "{0}sleep 60 & victim=$!; until grep -q sleep /proc/$victim/comm; do :; done; rm -rf run; touch "
        "spare spare-2;"
        "SECRET=1 {0}bin/beamref match \"bots/probe {1}\" bots/actor --max-turns 2 --out run {2} 9<private;"
        "code=$?; kill $victim; exit $code",
        prefix_, attempt, options));
    const auto games = cases("run").at(0).at("games");
    const std::string first = text_of(games.at(0).at("notes").at(0).at("reply")).substr(4);
    return first == text_of(games.at(1).at("notes").at(0).at("reply")).substr(4) ? first : "differed";
  }

 private:
  std::string prefix_;
};

std::vector<bool> users() { return ::geteuid() == 0 ? std::vector{false, true} : std::vector{false}; }

// Returns the port.
int listen_on_loopback(const Descriptor& socket) {
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  REQUIRE(::bind(socket.get(), reinterpret_cast<sockaddr*>(&address), size) == 0);
  ::listen(socket.get(), 64);
  ::getsockname(socket.get(), reinterpret_cast<sockaddr*>(&address), &size);
  return ntohs(address.sin_port);
}

}  // namespace

TEST_CASE("a confined bot cannot do what an unconfined one can") {
  if (!has_sandbox()) return;
  for (const bool as_nobody : users()) {
    const Confined bench(as_nobody);
    const Descriptor tcp(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const Descriptor udp(::socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    const Descriptor local(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_un name{AF_UNIX, {}};
    (bench.path() / "socket").string().copy(name.sun_path, sizeof name.sun_path - 1);
    REQUIRE(::bind(local.get(), reinterpret_cast<sockaddr*>(&name), sizeof name) == 0);
    ::listen(local.get(), 64);
    fs::permissions(name.sun_path, fs::perms::all);

    for (const std::string& attempt :
         std::vector<std::string>{"read :$PWD/private",
                                  "read :$PWD/bots/actor",
                                  "read :$PWD/run/run.jsonl",
                                  "list :$PWD",
                                  "write :$PWD/new",
                                  "write :$PWD/run/note",
                                  "write :$TMPDIR/new",
                                  "truncate :$PWD/private",
                                  "link :$PWD/private",
                                  "chmod :$PWD/private",
                                  "touch :$PWD/private",
                                  "remove :$PWD/spare",
                                  fmt::format("tcp :{}", listen_on_loopback(tcp)),
                                  fmt::format("udp :{}", listen_on_loopback(udp)),
                                  "unix :$PWD/socket",
                                  "signal :$victim",
                                  "signal-parent",
                                  "trace-child",
                                  "read-environment :$victim",
                                  "read :/proc/$victim/cmdline",
                                  "limit :$victim",
                                  "variable :SECRET",
                                  "leave-group",
                                  "wake-itself",
                                  "share-memory",
                                  "use-more-cores"}) {
      INFO(attempt << (as_nobody ? " as an ordinary user" : ""));
      CHECK(bench.outcome(attempt, "--no-sandbox") == "did");
      CHECK(bench.outcome(attempt, "--sandbox") == "could not");
    }
    CHECK(bench.outcome("inherit-descriptor", "--no-sandbox") == "could not");
    CHECK(bench.outcome("inherit-descriptor", "--sandbox") == "could not");
  }
}

TEST_CASE("a confined bot has the system, its own files, what is allowed, and a new scratch folder") {
  if (!has_sandbox()) return;
  for (const bool as_nobody : users()) {
    const Confined bench(as_nobody);
    for (const char* attempt : {"read :/bin/sh", "read :$PWD/bots/probe", "write :/dev/null",
                                "use-new-scratch", "variable :BEAMREF_SEED"}) {
      INFO(attempt);
      CHECK(bench.outcome(attempt, "--sandbox") == "did");
    }
    CHECK(bench.outcome("read :$PWD/private", "--sandbox --allow .") == "did");
    CHECK(bench.outcome("read :$PWD/private", "--sandbox --allow probe=private") == "did");
    CHECK(bench.outcome("read :$PWD/private", "--sandbox --allow actor=private") == "could not");
    CHECK(bench.outcome("write :$PWD/private", "--sandbox --allow .") == "could not");
    CHECK(bench.outcome("read :$PWD/bots/actor", "--sandbox --allow .") == "could not");
    CHECK(bench.outcome("read :$PWD/bots/actor", "--sandbox --allow bots/actor") == "did");
    CHECK(bench.outcome("read :$PWD/run/run.jsonl", "--sandbox --allow .") == "could not");
    CHECK(bench.ok("ls -A $TMPDIR").out.empty());
  }
}

TEST_CASE("a confined bot that multiplies is stopped") {
  if (!has_sandbox()) return;
  for (const bool as_nobody : users()) {
    const Ran ran = Confined(as_nobody).beamref(
        0, "match 'bots/actor fork-bomb:10@2' random --sandbox --memory 64G --move-time 20s");
    CHECK_HAS(ran.out, "more than 256 processes and threads");
  }
}

TEST_CASE("a confined bot gets no CPU on its opponent's turn") {
  if (!has_sandbox()) return;
  for (const bool as_nobody : users()) {
    const Confined bench(as_nobody);
    bench.write("spinner",
                "#!/bin/bash\nbash -c 'while :; do :; done' & spinner=$!\necho 3 u; cat >/dev/null\n"
                "kill -9 $spinner; wait; times >&2\n");
    const auto seconds_spun = [&](const std::string& option) {
      bench.beamref(0, "match ./spinner 'bots/actor sleep:600' --max-turns 2 --lenient " + option);
      const std::string times =
          text_of(bench.cases("run")[0].at("games").at(1).at("notes").at(0).at("stderr"));
      return std::stod(times.substr(times.rfind("\n0m") + 3));
    };
    CHECK(seconds_spun("--sandbox") < 0.06);
    CHECK(seconds_spun("--no-sandbox") > 0.06);
  }
}

TEST_CASE("a confined bot's scratch files count as its memory") {
  if (!has_sandbox()) return;
  const Confined bench(false);
  bench.write("hoarder",
              "#!/bin/sh\necho 3 u; for n in 1 2 3 4 5; do head -c 30M /dev/zero > $n; done; sleep 5\n");
  CHECK_HAS(bench.beamref(0, "match ./hoarder random --sandbox --memory 100M").out, "memory by hoarder");
}

TEST_CASE("a confined bot that fails at start-up is told about --allow") {
  if (!has_sandbox()) return;
  const Confined bench(false);
  bench.write("wrapper", "#!/bin/sh\nexec " + (bench.path() / "bots/actor").string() + "\n");
  CHECK_HAS(bench.beamref(2, "match ./wrapper random --sandbox").out, "--allow PATH");
  bench.beamref(0, "match ./wrapper random --sandbox --allow bots");
}

TEST_CASE("without Landlock the sandbox is refused") {
  const Workbench bench;
  CHECK_HAS(bench.expect(2, "probe without-landlock beamref tournament greedy random").err, "--no-sandbox");
  bench.ok("probe without-landlock beamref tournament greedy random --no-sandbox");
}
