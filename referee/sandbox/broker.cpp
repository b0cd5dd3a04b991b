#include "sandbox/broker.hpp"

#include <seccomp.h>
#include <sys/ioctl.h>

#include <future>
#include <map>
#include <mutex>
#include <thread>

#include "sandbox/brokered_calls.hpp"
#include "support/error.hpp"

namespace beamref {

struct Broker::State {
  std::mutex mutex;
  Territory territory;

  void serve(const Descriptor& listener) {
    std::map<int, Handler> handlers;
    for (const auto& [name, handler] : brokered_calls())
      handlers[seccomp_syscall_resolve_name(name)] = handler;
    const auto keeper = static_cast<std::uint32_t>(::getpid());
    for (;;) {
      seccomp_notif call{};
      if (::ioctl(listener.get(), SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) {
        if (errno == EINTR || errno == ENOENT) continue;  // the caller was interrupted or killed
        ::_exit(1);
      }
      const std::scoped_lock lock(mutex);
      const Answer answer =
          call.pid == keeper ? let_through : handlers.at(call.data.nr)(Caller(listener, call, territory));
      seccomp_notif_resp response{.id = call.id};
      if (!answer) {
        response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
      } else if (*answer < 0) {
        response.error = *answer;
      } else {
        response.val = *answer;
      }
      ::ioctl(listener.get(), SECCOMP_IOCTL_NOTIF_SEND, &response);
    }
  }
};

void Broker::start(const std::function<Descriptor()>& load_filter) {
  state_ = std::make_shared<State>();
  std::promise<Descriptor> loaded;
  try {
    std::thread([state = state_, awaited = loaded.get_future()]() mutable {
      if (const Descriptor listener = awaited.get()) state->serve(listener);
    }).detach();
  } catch (const std::system_error& problem) {
    fail("cannot start the sandbox's thread: {}", problem.code().message());
  }
  try {
    loaded.set_value(load_filter());
  } catch (const Error&) {
    loaded.set_value({});
    throw;
  }
}

void Broker::set_territory(Territory territory) {
  const std::scoped_lock lock(state_->mutex);
  state_->territory = std::move(territory);
}

}  // namespace beamref
