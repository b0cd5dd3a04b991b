// The least that any referee must do: start two bots, write a board to one, read its line. No rules, limits
// or records. Each job and its bots are pinned to one core.
//
//   floor BOT MAP JOBS GAMES TURNS reuse|new
#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <string>

namespace {

void require(bool worked) {
  if (!worked) std::abort();
}

struct Bot {
  void start(char* path) {
    std::array<int, 2> to_bot{};
    std::array<int, 2> from_bot{};
    require(pipe2(to_bot.data(), O_CLOEXEC) == 0 && pipe2(from_bot.data(), O_CLOEXEC) == 0);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, to_bot[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, from_bot[1], STDOUT_FILENO);
    const std::array<char*, 2> words{path, nullptr};
    require(posix_spawn(&pid, path, &actions, nullptr, words.data(), environ) == 0);
    posix_spawn_file_actions_destroy(&actions);
    close(to_bot[0]);
    close(from_bot[1]);
    input = to_bot[1];
    output = from_bot[0];
  }

  pid_t pid = 0;
  int input = -1;
  int output = -1;
};

void stop(std::array<Bot, 2>& bots) {
  for (const Bot& bot : bots) close(bot.input);
  for (Bot& bot : bots) {
    waitpid(bot.pid, nullptr, 0);
    close(bot.output);
    bot = {};
  }
}

void pin_to_allowed_core(int index) {
  cpu_set_t cores;
  sched_getaffinity(0, sizeof cores, &cores);
  int core = 0;
  for (index %= CPU_COUNT(&cores); !CPU_ISSET(core, &cores) || index-- > 0;) ++core;
  CPU_ZERO(&cores);
  CPU_SET(core, &cores);
  sched_setaffinity(0, sizeof cores, &cores);
}

}  // namespace

int main(int count, char** words) {
  require(count == 7);
  std::array<std::string, 2> states;
  std::getline(std::ifstream(words[2]), states[0], '\0');
  states[1] = states[0];
  states[1][6] = 'A';
  const int jobs = std::stoi(words[3]);
  const int games = std::stoi(words[4]);
  const int turns = std::stoi(words[5]);
  const bool reuse = std::string(words[6]) == "reuse";

  const auto play = [&](int job) {
    pin_to_allowed_core(job);
    std::array<Bot, 2> bots;
    std::array<char, 64> reply;
    for (int game = job; game < games; game += jobs) {
      for (Bot& bot : bots) {
        if (bot.pid == 0) bot.start(words[1]);
      }
      for (int turn = 0; turn < turns; ++turn) {
        const std::string& state = states[turn % 2];
        require(write(bots[turn % 2].input, state.data(), state.size()) > 0);
        require(read(bots[turn % 2].output, reply.data(), reply.size()) > 0);
      }
      if (!reuse) stop(bots);
    }
    if (bots[0].pid != 0) stop(bots);
  };
  // Threads would slow each other's launches, since they share their memory map.
  for (int job = 0; job < jobs; ++job) {
    if (fork() != 0) continue;
    play(job);
    return 0;
  }
  for (int status = 0; wait(&status) > 0;) require(status == 0);
}
