// A bot that does as its arguments say, for the tests, the soak and the benchmark.
//
//   actor [ACT[:VALUE][@MOVE]]...
//
// Before each reply it performs the acts for that move: its own Nth from 1, "end" for after its input has
// closed, or every move if none is named. Left alone it slides its first robot about, legally.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <span>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

namespace {

// A bot starts in a folder of its own.
std::filesystem::path in_test_folder(const std::string& file) {
  const char* folder = std::getenv("WORK");
  return std::filesystem::path(folder == nullptr ? "." : folder) / file;
}

using Value = const std::string&;

std::string reply;
long seed = 0;

void burn(Value milliseconds) {
  const auto used = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
  };
  for (const double until = used() + std::stod(milliseconds); used() < until;) continue;
}

void hog(Value megabytes) {
  const std::size_t size = std::stoul(megabytes) << 20;
  std::memset(mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), 1, size);
}

[[noreturn]] void hang() {
  for (;;) pause();
}

void in_child(const std::function<void()>& work) {
  if (fork() != 0) return;
  work();
  _exit(0);
}

void flood(std::ostream& stream, Value megabytes) {
  const std::string megabyte(1 << 20, 'z');
  for (int left = std::stoi(megabytes); left > 0; --left) stream << megabyte << std::flush;
}

void unpin() {
  cpu_set_t all;
  std::memset(&all, 0xff, sizeof all);
  sched_setaffinity(0, sizeof all, &all);
}

// In steps of 2 ms.
void repeat_for(Value milliseconds, const std::function<void()>& step) {
  for (int left = std::stoi(milliseconds); left > 0; left -= 2) step();
}

void burn_in_short_children(Value milliseconds) {
  repeat_for(milliseconds, [] {
    in_child([] { burn("2"); });
    wait(nullptr);
  });
}

void burn_in_orphans(Value milliseconds) {
  repeat_for(milliseconds, [] {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) std::abort();
    in_child([] { in_child([] { burn("2"); }); });
    close(ends[1]);
    if (char byte = 0; read(ends[0], &byte, 1) != 0) std::abort();
    close(ends[0]);
    wait(nullptr);
  });
}

void start_threads(Value count, void (*work)()) {
  for (int left = std::stoi(count); left > 0; --left) std::thread(work).detach();
}

// Returns the open file, which is called "held" and lies `depth` folders down in TMPDIR, the new working
// folder.
int fill_file(Value megabytes, int depth = 0) {
  if (chdir(std::getenv("TMPDIR")) != 0) std::abort();
  for (; depth > 0; --depth) {
    if (mkdir("d", 0700) != 0 || chdir("d") != 0) std::abort();
  }
  const int file = open("held", O_RDWR | O_CREAT, 0600);
  const std::string megabyte(1 << 20, 'z');
  for (int left = std::stoi(megabytes); left > 0; --left) {
    if (write(file, megabyte.data(), megabyte.size()) != std::ssize(megabyte)) std::abort();
  }
  return file;
}

const std::map<std::string, std::function<void(Value)>> acts{
    {"say", [](Value line) { reply = line + "\n"; }},
    {"also", [](Value line) { reply += line + "\n"; }},
    {"remark", [](Value words) { reply.insert(reply.size() - 1, " " + words); }},
    {"pad", [](Value bytes) { reply.insert(reply.size() - 1, std::stoi(bytes) + 1 - reply.size(), ' '); }},
    {"partial", [](Value text) { std::cout << text << std::flush; }},
    {"log", [](Value text) { std::cerr << text << '\n'; }},
    {"log-seed", [](Value) { std::cerr << seed << '\n'; }},
    {"append", [](Value file) { std::ofstream(in_test_folder(file), std::ios::app) << getpid() << '\n'; }},
    {"flood-out", [](Value megabytes) { flood(std::cout, megabytes); }},
    {"flood-err", [](Value megabytes) { flood(std::cerr, megabytes); }},
    {"close", [](Value stream) { close(std::stoi(stream)); }},
    {"exit", [](Value code) { _exit(std::stoi(code)); }},
    {"raise", [](Value signal) { raise(std::stoi(signal)); }},
    {"hang", [](Value) { hang(); }},
    {"sleep", [](Value milliseconds) { usleep(std::stoi(milliseconds) * 1000); }},
    {"burn", burn},
    {"burn-thread", [](Value milliseconds) { std::thread(burn, milliseconds).join(); }},
    {"burn-two-cores",
     [](Value milliseconds) {
       unpin();
       const std::jthread other(burn, milliseconds);
       burn(milliseconds);
     }},
    {"burn-child",
     [](Value milliseconds) {
       in_child([&] { burn(milliseconds); });
       wait(nullptr);
     }},
    {"ponder", [](Value) { std::thread(burn, "1e9").detach(); }},
    {"ponder-apart", [](Value) { in_child([] { setsid(), burn("1e9"); }); }},
    {"log-cpu", [](Value) { std::cerr << std::clock() / 1000 << '\n'; }},
    {"spin-threads", [](Value count) { start_threads(count, [] { burn("1e9"); }); }},
    {"idle-threads", [](Value count) { start_threads(count, hang); }},
    {"sleep-threads",
     [](Value milliseconds) { repeat_for(milliseconds, [] { std::thread(usleep, 2000).join(); }); }},
    {"burn-threads",
     [](Value milliseconds) { repeat_for(milliseconds, [] { std::thread(burn, "2").join(); }); }},
    {"burn-children", burn_in_short_children},
    {"burn-orphans", burn_in_orphans},
    {"never-reap",
     [](Value) {
       struct sigaction action {};
       action.sa_flags = SA_NOCLDWAIT;
       sigaction(SIGCHLD, &action, nullptr);
     }},
    {"file-nested", [](Value megabytes) { close(fill_file(megabytes, 1100)); }},
    {"file-unlinked", [](Value megabytes) { fill_file(megabytes), unlink("held"); }},
    {"file-mapped",
     [](Value megabytes) {
       const int file = fill_file(megabytes);
       if (mmap(nullptr, std::stoul(megabytes) << 20, PROT_READ, MAP_SHARED, file, 0) == MAP_FAILED)
         std::abort();
       unlink("held");
       close(file);
     }},
    {"hog", hog},
    {"hog-child", [](Value megabytes) { in_child([&] { hog(megabytes), hang(); }); }},
    {"child", [](Value) { in_child(hang); }},
    {"daemon",
     [](Value file) {
       in_child([&] {
         setsid();
         in_child([&] {
           std::ofstream(in_test_folder(file), std::ios::app) << getpid() << '\n' << std::flush, hang();
         });
       });
     }},
    {"fork-bomb",
     [](Value doublings) {
       for (int left = std::stoi(doublings); left > 0; --left) fork();
       hang();
     }},
};

// One game in `odds` goes wrong, on the move and in the one of `ways` that the seed picks. A way is acts with
// commas between them. The soak works out the same.
std::vector<std::string> mischief(int odds, std::span<const std::string> ways) {
  if (seed % odds != 0) return {};
  const std::string move = std::string("@").append(std::to_string(2 + seed / odds / ways.size() % 3));
  std::vector<std::string> script;
  std::istringstream way(ways[seed / odds % ways.size()]);
  for (std::string act; std::getline(way, act, ',');)
    script.push_back(act.find('@') == std::string::npos ? act + move : act);
  return script;
}

void perform(const std::vector<std::string>& script, const std::string& move) {
  for (const std::string& line : script) {
    const std::size_t at = line.rfind('@');
    if (at == std::string::npos ? move == "end" : line.substr(at + 1) != move) continue;
    const std::string act = line.substr(0, at);
    const std::size_t colon = act.find(':');
    acts.at(act.substr(0, colon))(colon == std::string::npos ? "" : act.substr(colon + 1));
  }
}

// Returns the ID of the side's first robot, or nothing at the end of the input.
std::string read_state() {
  int width = 0;
  int height = 0;
  std::string role;
  std::string robot;
  std::cin >> width >> height >> role;
  for (std::string cell; width * height > 0 && std::cin >> cell;) {
    if (robot.empty() && cell[0] == (role == "A" ? 'b' : 't')) robot = cell.substr(1);
    if (std::cin.peek() == '\n') --height;
  }
  return robot;
}

}  // namespace

int main(int count, char** words) {
  std::ios::sync_with_stdio(false);
  if (const char* text = std::getenv("BEAMREF_SEED")) seed = std::stol(text);
  std::vector<std::string> script(words + 1, words + count);
  if (count > 2 && script[0].starts_with("mischief:"))
    script = mischief(std::stoi(script[0].substr(9)), std::span(script).subspan(1));
  for (int move = 1;; ++move) {
    const std::string robot = read_state();
    if (robot.empty()) break;
    reply = robot + " " + "uldr"[move % 4] + "\n";
    perform(script, std::to_string(move));
    std::cout << reply << std::flush;
  }
  perform(script, "end");
}
