#include "tui/terminal.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <map>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/interrupt.hpp"
#include "support/output.hpp"

namespace beamref {
namespace {

// The second screen, with no cursor and no wrapping; and back.
constexpr std::string_view enter_codes = "\033[?1049h\033[?25l\033[?7l";
constexpr std::string_view leave_codes = "\033[0m\033[?7h\033[?25h\033[?1049l";

// Those that end or stop the process and that catch_interrupts leaves alone.
constexpr std::array leaving_signals{SIGTSTP, SIGQUIT, SIGABRT, SIGSEGV, SIGBUS, SIGFPE,
                                     SIGILL,  SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

// Global, because signal handlers need them.
termios usual_modes;
std::atomic<bool> screen_is_stale;

void enter() {
  termios modes = usual_modes;
  modes.c_lflag &= ~(ICANON | ECHO);
  modes.c_cc[VMIN] = 1;
  modes.c_cc[VTIME] = 0;
  ::tcsetattr(STDIN_FILENO, TCSANOW, &modes);
  write_all(STDOUT_FILENO, enter_codes);
  screen_is_stale = true;
}

// Keys that were never read are dropped, or the shell would run them.
void leave() {
  write_all(STDOUT_FILENO, leave_codes);
  ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual_modes);
}

void set_handler(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  ::sigaction(signal, &action, nullptr);
}

// Only a stop returns from the raise, once the job is continued.
void leave_for_signal(int signal) {
  const int interrupted_errno = errno;
  leave();
  set_handler(signal, SIG_DFL);
  sigset_t blocked;
  ::sigemptyset(&blocked);
  ::sigaddset(&blocked, signal);
  ::pthread_sigmask(SIG_UNBLOCK, &blocked, nullptr);
  ::raise(signal);
  set_handler(signal, leave_for_signal);
  enter();
  errno = interrupted_errno;
}

// Of the key that `typed` begins with, or 0 if that is an escape sequence whose end has not come.
std::size_t key_length(std::string_view typed) {
  if (typed.front() != '\033') return 1;
  if (typed.size() == 1) return 0;
  if (typed[1] != '[' && typed[1] != 'O') return 1;
  const std::size_t last = typed.find_first_not_of("0123456789;", 2);
  return last == std::string_view::npos ? 0 : last + 1;
}

std::string key_name(std::string bytes) {
  static const std::map<std::string_view, std::string_view> names{
      {"\033[A", "up"},      {"\033[B", "down"},  {"\033[C", "right"}, {"\033[D", "left"}, {"\033[H", "home"},
      {"\033[1~", "home"},   {"\033[7~", "home"}, {"\033[F", "end"},   {"\033[4~", "end"}, {"\033[8~", "end"},
      {"\033[Z", "backtab"}, {"\t", "tab"},       {" ", "space"},      {"\004", "q"}};
  if (bytes.starts_with("\033O")) bytes[1] = '[';
  const auto named = names.find(bytes);
  return named == names.end() ? bytes : std::string(named->second);
}

}  // namespace

bool has_terminal() { return ::isatty(STDIN_FILENO) != 0 && is_live_terminal(STDOUT_FILENO); }

Terminal::Terminal() {
  flush_output();
  checked(::tcgetattr(STDIN_FILENO, &usual_modes), "read the terminal's modes");
  catch_interrupts();
  for (const int signal : leaving_signals) set_handler(signal, leave_for_signal);
  set_handler(SIGWINCH, [](int) { screen_is_stale = true; });
  enter();
}

Terminal::~Terminal() {
  leave();
  for (const int signal : leaving_signals) set_handler(signal, SIG_DFL);
  set_handler(SIGWINCH, SIG_DFL);
}

ScreenSize Terminal::size() {
  winsize window{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0) return {};
  return {window.ws_col, window.ws_row};
}

void Terminal::draw(const std::vector<std::string>& lines) {
  std::string frame;
  for (int row = 0, rows = size().rows; row < rows; ++row)
    frame += fmt::format("\033[{}H\033[K{}", row + 1, row < std::ssize(lines) ? lines[row] : "");
  if (!screen_is_stale.exchange(false) && frame == drawn_) return;
  drawn_ = std::move(frame);
  if (!write_all(STDOUT_FILENO, drawn_)) throw Interrupted();
}

bool Terminal::receive(Duration wait) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  const auto milliseconds = std::chrono::ceil<std::chrono::milliseconds>(wait).count();
  const bool is_ready = !interrupt_flag() && ::poll(&input, 1, static_cast<int>(milliseconds)) > 0;
  if (interrupt_flag()) throw Interrupted();
  if (!is_ready) return false;
  std::array<char, 256> bytes{};
  const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
  if (count <= 0) throw Interrupted();
  typed_.append(bytes.data(), count);
  return true;
}

std::string Terminal::read_key(Duration wait) {
  if (typed_.empty() && !receive(wait)) return "";
  // Only time tells the Esc key from the start of a sequence.
  if (key_length(typed_) == 0) receive(std::chrono::milliseconds(50));
  const std::size_t length = key_length(typed_) > 0 ? key_length(typed_) : typed_.size();
  std::string key = key_name(typed_.substr(0, length));
  typed_.erase(0, length);
  return key;
}

}  // namespace beamref
