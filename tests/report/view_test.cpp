// What the server of `view` gives and refuses. tests/page/view.test.js drives it with a browser.
#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

// Starts a server for the rest of the script. `ask TARGET [HEADER...]` prints its whole response.
std::string serving(const std::string& words) {
  return "coproc VIEW { exec beamref view --port 0 " + words + R"sh(; }
server=$VIEW_PID
trap 'kill $server' EXIT
read -r _ _ address _ <&"${VIEW[0]}"
port=${address##*:}; port=${port%/}
ask() {
  exec 7<>"/dev/tcp/127.0.0.1/$port"
  printf '%s\r\n' "${METHOD:-GET} $1 HTTP/1.1" "Host: ${AS:-localhost:$port}" "Connection: close" "${@:2}" "" >&7
  cat <&7
}
status() { ask "$@" | awk 'NR == 1 { printf "%s ", $2 }'; }
)sh";
}

}  // namespace

TEST_CASE("view answers only to loopback's names and its own pages") {
  const Workbench bench;
  bench.ok("beamref match greedy random --max-turns 4 --out run");
  const Ran ran = bench.ok(serving("run --no-open") + R"sh(
for name in localhost LocalHost:9 127.0.0.1:$port '[::1]:9'; do AS=$name status /; done
for name in other.invalid localhost.other.invalid:$port 127.0.0.1.other.invalid; do AS=$name status /; done
METHOD=POST status /cases/1 'Origin: http://other.invalid'
METHOD=POST status /cases/1 "Origin: http://localhost:$port"
METHOD=DELETE status /cases/1
awk -v port=":$(printf %04X "$port")" '$4 == "0A" && index($2, port) { print $2 }' /proc/net/tcp | cut -d: -f1)sh");
  CHECK(ran.out == "200 200 200 200 403 403 403 403 200 405 0100007F\n");
}

TEST_CASE("view serves runs and nothing else, and changes nothing") {
  const Workbench bench;
  bench.ok(
      "beamref match greedy random --max-turns 4 --out run; mkdir damaged; echo private > damaged/run.jsonl");
  const Ran ran = bench.ok("before=$(ls -lR --full-time)\n" + serving("--no-open") + R"sh(
run=$(ask /runs | grep -o '"link":"[^"]*","folder":"run"' | cut -d'"' -f4)
for target in / "$run" "${run}news" "${run}cases/1"; do status "$target"; done
for target in /run/run.jsonl /run/ /run/../run/run.jsonl "${run}run.jsonl" "${run}../../etc/passwd" "${run}cases/1x" \
  "${run}cases/99999999999999999999" //; do status "$target"; done
ask "${run}cases/2" | tail -1
ask /runs >&2
flock -n run/.run.lock test "$before" = "$(ls -lR --full-time)")sh");
  CHECK(ran.out == "200 200 200 200 404 404 404 404 404 404 404 404 null");
  CHECK_HAS(ran.err, "greedy against random");
  CHECK_HAS(ran.err, "damaged/run.jsonl:1: ");
  CHECK_LACKS(ran.err, "private");
}

TEST_CASE("view opens the browser, and says why it cannot start") {
  const Workbench bench;
  bench.write("browser", "#!/bin/sh\necho \"$1\" > opened\n");
  const Ran ran = bench.expect(2, "mkfifo opened; export BROWSER=$PWD/browser\n" + serving("") + R"sh(
test "$(cat opened)" = "$address" && beamref view --port "$port")sh");
  CHECK_HAS(ran.err, "Address already in use");
  CHECK_HAS(bench.expect(2, "beamref view nowhere").err, "nowhere is not a run");
}
