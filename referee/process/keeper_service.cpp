#include "process/keeper_service.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>

#include <csignal>

#include "process/blanks.hpp"
#include "process/cores.hpp"
#include "process/keeper_messages.hpp"
#include "process/supervisor.hpp"
#include "support/folder_walk.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr int referee_socket = 3;

// Whatever ends the referee's process group, or every process of its name, must leave the keeper to clean up.
void detach_from_referee(int socket, const Placement& placement) {
  sigset_t all_signals;
  ::sigfillset(&all_signals);
  ::sigprocmask(SIG_SETMASK, &all_signals, nullptr);
  // Bots inherit these actions. Pausing a bot must not wake its keeper.
  struct sigaction by_default {};
  by_default.sa_flags = SA_NOCLDSTOP;
  for (int signal = 1; signal < NSIG; ++signal) ::sigaction(signal, &by_default, nullptr);
  ::setpgid(0, 0);
  ::prctl(PR_SET_NAME, "bot-keeper");
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  ::dup2(socket, referee_socket);
  ::fcntl(referee_socket, F_SETFD, FD_CLOEXEC);
  ::closefrom(referee_socket + 1);
  pin_to_core(placement.core);
}

Descriptor watch_children() {
  sigset_t child_exits;
  ::sigemptyset(&child_exits);
  ::sigaddset(&child_exits, SIGCHLD);
  return Descriptor(checked(::signalfd(-1, &child_exits, SFD_NONBLOCK | SFD_CLOEXEC), "watch for exits"));
}

void reply(const KeeperReply& message, const Pipes* pipes = nullptr) {
  send_message(referee_socket, &message, sizeof message, pipes);
}

void reply_problem(KeeperReply::Kind kind, const std::exception& problem) {
  KeeperReply message{kind};
  std::string_view(problem.what()).copy(message.problem.data(), message.problem.size() - 1);
  reply(message);
}

Values receive_values(const KeeperRequest& request) {
  std::string text(request.values_size, '\0');
  if (text.empty() || !receive_message(referee_socket, text.data(), text.size())) return {};
  const std::vector<std::string_view> lines = lines_of(text);
  return {lines.begin(), lines.end()};
}

class Service {
 public:
  explicit Service(const KeeperOrders& orders)
      : orders_(orders),
        confining_(orders.programs.front().confinement),
        launcher_(confining_, orders.memory_limit) {
    if (confining_) fs::create_directory(scratch_parent(orders.workspace, ::getpid()));
  }

  // Returns whether the referee said goodbye, as opposed to dying.
  bool run() {
    for (;;) {
      std::array<pollfd, 2> events{{{referee_socket, POLLIN, 0}, {child_exits_.get(), POLLIN, 0}}};
      ::poll(events.data(), events.size(), supervisor_ ? supervisor_->milliseconds_to_next_check() : -1);
      if (signalfd_siginfo ignored; events[1].revents != 0) {
        std::ignore = ::read(child_exits_.get(), &ignored, sizeof ignored);
      }
      if (supervisor_ && supervisor_->is_over()) end_ward();
      if (events[0].revents == 0) continue;
      KeeperRequest request;
      if (!receive_message(referee_socket, &request, sizeof request)) return false;
      if (request.kind == KeeperRequest::Kind::leave) return true;
      if (request.kind == KeeperRequest::Kind::launch) launch(request);
      // A kill may have crossed the news that the program had ended.
      if (request.kind == KeeperRequest::Kind::kill && supervisor_) end_ward();
    }
  }

 private:
  void launch(const KeeperRequest& request) {
    const Values values = receive_values(request);
    std::string scratch;
    if (confining_)
      scratch = fmt::format("{}/{}", scratch_parent(orders_.workspace, ::getpid()), ++launches_);
    const Program& program = orders_.programs[request.program];
    const KeptView* view = views_.fresh_view(request.program, program.view);
    supervisor_.emplace(orders_, program, scratch, view);
    try {
      const View* own_view = view != nullptr ? &view->view : nullptr;
      std::optional<Program> filled;
      if (!values.empty()) filled = fill_blanks(program, values, own_view);
      const Launched launched = launcher_.launch(filled ? *filled : program, request.seed, scratch, own_view);
      supervisor_->adopt(launched.pid);
      reply({KeeperReply::Kind::launched, launched.pid}, &launched.pipes);
    } catch (const CannotLaunch& problem) {
      supervisor_.reset();
      reply_problem(KeeperReply::Kind::cannot_launch, problem);
    }
  }

  void end_ward() {
    if (supervisor_) reply({KeeperReply::Kind::ended, 0, supervisor_->end()});
    supervisor_.reset();
    views_.tidy();
  }

  const KeeperOrders& orders_;
  bool confining_;
  Descriptor child_exits_ = watch_children();
  Launcher launcher_;
  KeptViews views_{orders_.workspace};
  std::optional<Supervisor> supervisor_;
  std::uint64_t launches_ = 0;
};

}  // namespace

void serve_as_keeper(int socket, const KeeperOrders& orders) {
  try {
    detach_from_referee(socket, orders.placement);
    if (!Service(orders).run()) remove_folder(orders.workspace);
  } catch (const std::exception& problem) {
    reply_problem(KeeperReply::Kind::failed, problem);
    // Closing a socket with requests unread would discard the reply.
    KeeperRequest request;
    while (receive_message(referee_socket, &request, sizeof request) &&
           request.kind != KeeperRequest::Kind::leave) {
      reply_problem(KeeperReply::Kind::failed, problem);
    }
  }
  ::_exit(0);
}

}  // namespace beamref
