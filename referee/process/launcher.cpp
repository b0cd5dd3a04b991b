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

#include "process/environment.hpp"
#include "process/machine.hpp"

namespace beamref {
namespace {

// These come from the game, unless the bot's own command sets them.
constexpr std::array seed_variables{"BEAMREF_SEED", "PYTHONHASHSEED"};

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

[[noreturn]] void fail_launch(const Program& program, const fs::path& directory, const char* failed_step,
                              int reason) {
  const std::string what = fmt::format("cannot launch {}: ", program.executable);
  if (failed_step != nullptr) fail("{}cannot {}: {}", what, failed_step, errno_text(reason));
  if (reason == EAGAIN || reason == ENOMEM || reason == EMFILE || reason == ENFILE) {
    throw Error(what + errno_text(reason));
  }
  if (reason == EACCES) require_executable_mount(directory / program.executable);
  std::string advice;
  if (reason == ENOEXEC) advice = ". A script needs a first line such as #!/bin/sh";
  if (reason == ENOENT && ::access((directory / program.executable).c_str(), F_OK) == 0) {
    advice = ". The interpreter in its #! line is missing";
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

Launched Launcher::launch(const Program& program, std::uint32_t seed, const std::string& scratch,
                          const View* view) {
  if (settings_ != program.environment) {
    std::vector<std::string> settings(seed_variables.begin(), seed_variables.end());
    settings.insert(settings.end(), program.environment.begin(), program.environment.end());
    if (program.confinement) settings.insert(settings.end(), {"HOME", "TMPDIR"});
    environment_ = environment_with(settings, !program.confinement);
    settings_ = program.environment;
  }
  std::vector<std::string> own;
  for (const std::string name : seed_variables) {
    const auto sets_it = [&](const std::string& setting) { return setting.starts_with(name + "="); };
    if (std::ranges::none_of(program.environment, sets_it)) own.push_back(fmt::format("{}={}", name, seed));
  }
  if (program.confinement) {
    own.insert(own.end(), {"HOME=" + scratch, "TMPDIR=" + scratch});
    Access access = *program.confinement;
    if (view != nullptr) access.writable.push_back(view->folder());
    sandbox_->prepare(access, scratch);
  }
  std::vector<const char*> environment;
  environment.reserve(environment_.size() + own.size() + 1);
  for (const std::vector<std::string>* settings : {&environment_, &own}) {
    for (const std::string& setting : *settings) environment.push_back(setting.c_str());
  }
  environment.push_back(nullptr);
  const std::string directory = view != nullptr             ? view->start().native()
                                : program.directory.empty() ? scratch
                                                            : program.directory;
  Pipes child_ends;
  Launched launched{0, open_pipes(child_ends)};
  ChildSetup setup{environment.data(), child_ends, directory, sandbox_};

  // A context that has launched before makes the vfork launcher of Boost 1.81 throw.
  boost::asio::io_context context(BOOST_ASIO_CONCURRENCY_HINT_UNSAFE);
  error_code error;
  auto child = process::posix::vfork_launcher()(context.get_executor(), error, program.executable,
                                                program.arguments, setup);
  if (error) fail_launch(program, directory, setup.failed_step, error.value());
  launched.pid = child.id();
  child.detach();
  return launched;
}

}  // namespace beamref
