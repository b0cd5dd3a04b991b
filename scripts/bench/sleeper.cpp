// sleeper BOT [ARGUMENT]...
// Becomes the bot, with a child that holds back each of its inputs for 3 ms a row.
#include <unistd.h>

#include <array>
#include <chrono>
#include <iostream>
#include <string>
#include <thread>

int main(int argc, char** argv) {
  std::array<int, 2> ends{};
  if (argc < 2 || pipe(ends.data()) != 0) return 2;
  if (fork() != 0) {
    dup2(ends[0], STDIN_FILENO);
    close(ends[1]);
    execv(argv[1], argv + 1);
    return 2;
  }
  dup2(ends[1], STDOUT_FILENO);
  std::ios::sync_with_stdio(false);
  for (std::string state; std::getline(std::cin, state);) {
    const int rows = std::stoi(state.substr(state.find(' ')));
    std::string line;
    for (int more = 0; more <= rows && std::getline(std::cin, line); ++more) state += '\n' + line;
    std::this_thread::sleep_for(std::chrono::milliseconds(3 * rows));
    std::cout << state << '\n' << std::flush;
  }
}
