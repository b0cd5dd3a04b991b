#include "process/keeper.hpp"

#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>

#include "process/keeper_messages.hpp"
#include "process/keeper_service.hpp"
#include "support/folder_walk.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr int descriptors_for_a_keeper = 6;
constexpr int spare_descriptors = 8;
constexpr int patience_seconds = 120;

void send(const Descriptor& socket, const KeeperRequest& request) {
  // If the keeper has gone, the wait for its reply says so.
  send_message(socket.get(), &request, sizeof request);
}

KeeperReply receive(const Descriptor& socket, Pipes* pipes = nullptr) {
  KeeperReply reply;
  if (!receive_message(socket.get(), &reply, sizeof reply, pipes)) {
    fail("a bot's keeper process has died or does not answer");
  }
  if (reply.kind == KeeperReply::Kind::cannot_launch) throw CannotLaunch(reply.problem.data());
  if (reply.kind == KeeperReply::Kind::failed) throw Error(reply.problem.data());
  return reply;
}

}  // namespace

Keeper::Keeper(const KeeperOrders& orders) : placement_(orders.placement), workspace_(orders.workspace) {
  std::array<int, 2> ends{};
  checked(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "make a socket for a keeper");
  socket_ = Descriptor(ends[0]);
  const Descriptor keepers_end(ends[1]);
  const timeval patience{patience_seconds, 0};
  ::setsockopt(socket_.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  pid_ = checked(::fork(), "start a keeper process");
  if (pid_ == 0) serve_as_keeper(keepers_end.get(), orders);
}

Keeper::~Keeper() {
  send(socket_, {KeeperRequest::Kind::leave});
  ::kill(pid_, SIGCONT);
  TEMP_FAILURE_RETRY(::waitpid(pid_, nullptr, 0));
}

Launched Keeper::launch(int program, std::uint32_t seed, const Values& values) {
  const std::string lines = joined(values, "\n");
  send(socket_, {KeeperRequest::Kind::launch, program, seed, lines.size()});
  if (!lines.empty()) send_message(socket_.get(), lines.data(), lines.size());
  Launched launched;
  launched.pid = receive(socket_, &launched.pipes).pid;
  if (!launched.pipes.back()) {
    kill_program();
    await_ending();
    fail("cannot open a bot's pipes: {}", errno_text(EMFILE));
  }
  return launched;
}

void Keeper::kill_program() { send(socket_, {KeeperRequest::Kind::kill}); }

void Keeper::empty_scratch() {
  for (const fs::path& scratch : list_folder(scratch_parent(workspace_, pid_))) remove_contents(scratch);
}

Ending Keeper::await_ending() { return receive(socket_).ending; }

void reserve_descriptors(int keepers) {
  const int needed = keepers * descriptors_for_a_keeper + spare_descriptors;
  if (raise_descriptor_limit(needed)) return;
  fail(
      "{} bots at once need {} more open files than are open now, which the limit does not allow. "
      "Use fewer --jobs, or raise it with ulimit -n",
      keepers, needed);
}

}  // namespace beamref
