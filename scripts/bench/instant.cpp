// The cheapest legal bot: one read, one write, and its first robot goes up.
#include <unistd.h>

#include <array>
#include <cstring>

int main() {
  std::array<char, 4096> state;
  // A state is one write of under a page, so it arrives whole.
  for (ssize_t length = 0; (length = read(STDIN_FILENO, state.data(), state.size())) > 6;) {
    const char* id =
        static_cast<const char*>(std::memchr(state.data(), state[6] == 'A' ? 'b' : 't', length)) + 1;
    const std::array<char, 5> reply{id[0], id[1] >= '0' ? id[1] : ' ', ' ', 'u', '\n'};
    if (write(STDOUT_FILENO, reply.data(), reply.size()) < 0) return 1;
  }
}
