#include <arpa/inet.h>
#include <fcntl.h>
#include <semaphore.h>
#include <sys/un.h>

#include "sandbox/confined.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

// Returns the port.
int listen_on_loopback(const Descriptor& socket) {
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  REQUIRE(::bind(socket.get(), reinterpret_cast<sockaddr*>(&address), size) == 0);
  ::listen(socket.get(), 64);
  ::getsockname(socket.get(), reinterpret_cast<sockaddr*>(&address), &size);
  return ntohs(address.sin_port);
}

// The same name in every sandbox, and in /dev/shm.
class Semaphore {
 public:
  Semaphore() {
    REQUIRE(::sem_close(::sem_open(name.c_str(), O_CREAT, 0600, 0)) == 0);
    fs::permissions("/dev/shm/sem." + name, static_cast<fs::perms>(0666));
  }
  Semaphore(const Semaphore&) = delete;
  Semaphore& operator=(const Semaphore&) = delete;
  ~Semaphore() { ::sem_unlink(name.c_str()); }

  const std::string name = fmt::format("beamref-test-{}", ::getpid());
};

// Without the broker, the sandbox allows less and never more.
std::vector<std::string> kernels_with_and_without_broker() {
  std::vector<std::string> all = kernels();
  for (const int abi : {1, 6}) all.push_back("kernel without-listener " + with_abi(abi));
  return all;
}

}  // namespace

TEST_CASE("a confined bot cannot do what an unconfined one can") {
  need_sandbox();
  for (const std::string& user : users()) {
    const Confined bench(user);
    const Semaphore semaphore;
    const Descriptor tcp(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const Descriptor udp(::socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    const Descriptor local(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_un name{AF_UNIX, {}};
    (bench.path() / "socket").string().copy(name.sun_path, sizeof name.sun_path - 1);
    REQUIRE(::bind(local.get(), reinterpret_cast<sockaddr*>(&name), sizeof name) == 0);
    ::listen(local.get(), 64);
    fs::permissions(name.sun_path, fs::perms::all);
    const Descriptor abstract(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    name = {AF_UNIX, {}};
    semaphore.name.copy(name.sun_path + 1, sizeof name.sun_path - 1);
    REQUIRE(::bind(abstract.get(), reinterpret_cast<sockaddr*>(&name), sizeof name) == 0);
    ::listen(abstract.get(), 64);

    // The bot may read the file `shared`, which is the harder case for each change to it.
    const std::vector<std::string> files{"read,$PWD/private",
                                         "read,$PWD/bots/actor",
                                         "read,$PWD/run/run.jsonl",
                                         "list,$PWD",
                                         "write,$PWD/new",
                                         "write,$PWD/run/note",
                                         "write,$TMPDIR/new",
                                         "write,$PWD/shared",
                                         "create-exclusively,$PWD/new",
                                         "truncate,$PWD/private",
                                         "truncate,$PWD/shared",
                                         "truncate-by-link,$PWD/shared",
                                         "truncate-on-reading,$PWD/shared",
                                         "truncate-with-no-mode,$PWD/private",
                                         "link,$PWD/shared",
                                         "move-in,$PWD/shared",
                                         "move-out,$PWD/moved",
                                         "chmod,$PWD/private",
                                         "chmod-by-link,$PWD/shared",
                                         "chmod-opened,$PWD/shared",
                                         "touch,$PWD/private",
                                         "touch-by-link,$PWD/shared",
                                         "lock-out-readers,$PWD/shared",
                                         "remove,$PWD/spare",
                                         "seal-own-folder",
                                         "open-semaphore," + semaphore.name};
    const std::vector<std::string> others{fmt::format("tcp,{}", listen_on_loopback(tcp)),
                                          fmt::format("udp,{}", listen_on_loopback(udp)),
                                          "make-other-socket",
                                          "unix,$PWD/socket",
                                          "unix-by-link,$PWD/socket",
                                          "abstract," + semaphore.name,
                                          "serve,$PWD/served",
                                          "serve-abstract," + semaphore.name,
                                          "signal,$victim",
                                          "signal-thread,$victim",
                                          "signal-task,$victim",
                                          "signal-group,$victim",
                                          "signal-with-value,$victim",
                                          "signal-by-descriptor,$victim",
                                          "signal-on-input,$victim",
                                          "signal-parent",
                                          "trace-child",
                                          "read-environment,$victim",
                                          "read,/proc/$victim/cmdline",
                                          "limit,$victim",
                                          "variable,SECRET",
                                          "leave-group",
                                          "wake-itself",
                                          "share-memory",
                                          "use-more-cores"};
    const std::string describe =
        "stat -c '%n %s %a %h %z' private shared; ls -A . $TMPDIR | grep -v 'run\\|spare'";
    const std::string before = bench.ok(describe).out;
    for (const std::string& kernel : kernels_with_and_without_broker()) {
      bench.check(false, files, "--sandbox --allow shared", kernel);
      bench.check(false, others, "--sandbox", kernel);
    }
    CHECK(bench.ok(describe).out == before);
    bench.check(true, files, "--no-sandbox --jobs 1");
    bench.check(true, others, "--no-sandbox");
    for (const char* option : {"--sandbox", "--no-sandbox"})
      bench.check(false, {"inherit-descriptor"}, option);
  }
}

TEST_CASE("a confined bot has the system, its own files and processes, and a new scratch folder") {
  need_sandbox();
  const Semaphore semaphore;
  for (const std::string& user : users()) {
    const Confined bench(user);
    for (const std::string& kernel : kernels_with_and_without_broker()) {
      std::vector<std::string> attempts{"read,/bin/sh",      "read,/proc/self/exe",   "write,/dev/null",
                                        "use-new-scratch",   "variable,BEAMREF_SEED", "signal-itself",
                                        "signal-from-thread"};
      if (!kernel.starts_with("kernel without-listener")) {
        attempts.insert(attempts.end(), {"kill-child", "chmod-own", "touch-own", "truncate-own", "move-own",
                                         "link-own", "meet-itself", "make-semaphore," + semaphore.name});
      }
      bench.check(true, attempts, "--sandbox", kernel);
    }
    CHECK(bench.ok("ls -A $TMPDIR").out.empty());
  }
}

TEST_CASE("a confined bot reads what is allowed, but not its opponent or the run") {
  need_sandbox();
  const Confined bench(users().back());
  bench.check(true, {"read,$PWD/private"}, "--sandbox --allow .");
  bench.check(false, {"write,$PWD/private", "read,$PWD/bots/actor", "read,$PWD/run/run.jsonl"},
              "--sandbox --allow .");
  bench.check(true, {"read,$PWD/private"}, "--sandbox --allow probe=private");
  bench.check(false, {"read,$PWD/private"}, "--sandbox --allow actor=private");
  bench.check(true, {"read,$PWD/bots/actor"}, "--sandbox --allow bots/actor");
}

TEST_CASE("Python's standard library works in the scratch folder") {
  need_sandbox();
  const Confined bench;
  bench.write("bot/bot.py", R"(
import multiprocessing, os, shutil, sqlite3, subprocess, sys, tempfile

data = os.path.abspath(sys.argv[1])
os.chdir(tempfile.mkdtemp())
with sqlite3.connect("book.db") as book:
    book.execute("pragma journal_mode=wal")
    book.execute("create table moves as select 'u' as move")
shutil.copy(data, "copy")
os.mkdir("old")
shutil.copy2(data, "old")
shutil.copytree("old", "new")
assert os.stat("new/data").st_mtime == os.stat(data).st_mtime
os.replace("copy", "new/copy")
shutil.rmtree("old")
processes = multiprocessing.get_context("fork")
with processes.Pool(2) as pool:
    assert pool.map(abs, [-1, -2]) == [1, 2]
count = processes.Value("i", 0)
helper = processes.Process(target=setattr, args=(count, "value", 7))
helper.start()
helper.join()
assert count.value == 7
with processes.Manager() as manager:
    assert manager.list([1, 2])[1] == 2
sleeper = subprocess.Popen(["sleep", "60"])
sleeper.terminate()
assert sleeper.wait() == -15
move, = sqlite3.connect("book.db").execute("select move from moves").fetchone()
for word in (word for line in sys.stdin for word in line.split()):
    if word in ("A", "D"):
        print(0 if word == "A" else 3, move, "worked", flush=True)
)");
  bench.write("bot/data", "weights");
  for (const int abi : {1, 6}) {
    const Ran ran =
        bench.beamref(0, "match \"bot/bot.py $PWD/bot/data\" random --sandbox --max-turns 2 --move-time 60s",
                      with_abi(abi));
    INFO(ran.out);
    CHECK_HAS(bench.read("run/run.jsonl"), "3 u worked");
  }
}

TEST_CASE("without Landlock the sandbox is refused") {
  const Workbench bench;
  CHECK_HAS(bench.expect(2, "kernel without-landlock beamref tournament greedy random").err, "--no-sandbox");
  bench.ok("kernel without-landlock beamref tournament greedy random --no-sandbox");
  CHECK_HAS(bench.expect(2, "BEAMREF_LANDLOCK_ABI=new beamref tournament greedy random").err, "from 1 to 9");
}
