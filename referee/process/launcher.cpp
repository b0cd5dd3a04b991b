#include "process/launcher.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/process/v2/posix/vfork_launcher.hpp>
#include <boost/process/v2/process.hpp>

#include "process/machine.hpp"

namespace beamref {
namespace {

namespace process = boost::process::v2;
using boost::system::error_code;

// Boost.Process calls these hooks. The last two run in the vfork child, on the keeper's memory.
struct ChildSetup {
  const char* const* environment;
  const Pipes& pipes;
  const std::string& directory;
  const std::optional<Sandbox>& sandbox;
  const char* failed_step = nullptr;

  template <typename Launcher, typename... Rest>
  error_code on_setup(Launcher& launcher, Rest&...) {
    launcher.env = environment;
    return {};
  }

  template <typename... Unused>
  error_code on_exec_setup(Unused&...) {
    failed_step = prepare_child();
    return failed_step == nullptr ? error_code() : error_code(errno, boost::system::system_category());
  }

  // Older versions call exit(), which would run the keeper's exit handlers.
  template <typename... Unused>
  void on_exec_error(Unused&...) {
    ::_exit(127);
  }

  const char* prepare_child() const {
    for (int stream = 0; stream < 3; ++stream) {
      if (::dup2(pipes[stream].get(), stream) < 0) return "connect its pipes";
    }
    if (!sandbox && ::setpgid(0, 0) != 0) return "make its process group";
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (::chdir(directory.c_str()) != 0) return "enter its working folder";
    if (sandbox && !sandbox->enter()) return "confine it";
    sigset_t no_signals;
    ::sigemptyset(&no_signals);
    ::sigprocmask(SIG_SETMASK, &no_signals, nullptr);
    return nullptr;
  }
};

std::string_view name_in(std::string_view setting) { return setting.substr(0, setting.find('=')); }

// Of two settings of one name, the one in `own` wins.
std::vector<const char*> environment_block(const std::vector<std::string>& own, bool inherit) {
  std::vector<const char*> block;
  block.reserve(128);
  for (const std::string& setting : own) {
    if (name_in(setting) != setting) block.push_back(setting.c_str());
  }
  for (char** inherited = environ; inherit && *inherited != nullptr; ++inherited) {
    if (std::ranges::count(own, name_in(*inherited), name_in) == 0) block.push_back(*inherited);
  }
  block.push_back(nullptr);
  return block;
}

Pipes open_pipes(Pipes& child_ends) {
  Pipes referee_ends;
  for (int stream = 0; stream < 3; ++stream) {
    std::array<int, 2> ends{};
    checked(::pipe2(ends.data(), O_CLOEXEC), "make a pipe");
    if (stream == STDIN_FILENO) std::swap(ends[0], ends[1]);
    referee_ends[stream] = Descriptor(ends[0]);
    child_ends[stream] = Descriptor(ends[1]);
    ::fcntl(ends[0], F_SETFL, O_NONBLOCK);
  }
  return referee_ends;
}

[[noreturn]] void fail_launch(const Program& program, const char* failed_step, int reason) {
  const std::string what = fmt::format("cannot launch {}: ", program.executable);
  if (failed_step != nullptr) fail("{}cannot {}: {}", what, failed_step, errno_text(reason));
  if (reason == EAGAIN || reason == ENOMEM || reason == EMFILE || reason == ENFILE) {
    throw Error(what + errno_text(reason));
  }
  if (reason == EACCES) require_executable_mount(program.executable);
  std::string advice;
  if (reason == ENOEXEC) advice = ". A script needs a first line such as #!/bin/sh";
  if (reason == ENOENT && ::access(program.executable.c_str(), F_OK) == 0) {
    advice = ". The interpreter in its #! line is missing, or that line has a Windows line ending";
  }
  if (reason == EACCES && program.confinement) advice = ". The sandbox may be why: allow a path with --allow";
  throw CannotLaunch(what + errno_text(reason) + advice);
}

void lower_limit(int resource, rlim_t most) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_max, most);
  ::setrlimit(resource, &limit);
}

}  // namespace

Launcher::Launcher(bool confining, std::uint64_t memory_limit) {
  if (!confining) return;
  lower_limit(RLIMIT_CORE, 0);
  lower_limit(RLIMIT_NOFILE, 1024);
  lower_limit(RLIMIT_FSIZE, memory_limit);
  sandbox_.emplace();
}

Launched Launcher::launch(const Program& program, std::uint32_t seed, const std::string& scratch) {
  std::vector<std::string> settings = program.environment;
  settings.push_back(fmt::format("BEAMREF_SEED={}", seed));
  if (program.confinement) {
    settings.insert(settings.end(), {"HOME=" + scratch, "TMPDIR=" + scratch});
    sandbox_->prepare(*program.confinement, scratch);
  }
  const std::vector<const char*> environment = environment_block(settings, !program.confinement);
  Pipes child_ends;
  Launched launched{0, open_pipes(child_ends)};
  ChildSetup setup{environment.data(), child_ends, program.directory.empty() ? scratch : program.directory,
                   sandbox_};

  // A context that has launched before makes the vfork launcher of Boost 1.81 throw.
  boost::asio::io_context context(BOOST_ASIO_CONCURRENCY_HINT_UNSAFE);
  error_code error;
  auto child = process::posix::vfork_launcher()(context.get_executor(), error, program.executable,
                                                program.arguments, setup);
  if (error) fail_launch(program, setup.failed_step, error.value());
  launched.pid = child.id();
  child.detach();
  return launched;
}

}  // namespace beamref
