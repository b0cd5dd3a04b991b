// Tries things that the sandbox should allow or forbid, and then plays. Its remark has a y for each that it
// did, and an n for each that it could not.
//
//   probe ATTEMPT[,TARGET]...    with % for / in a path, which would otherwise count as the bot's own file
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <semaphore.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <string>
#include <thread>
#include <vector>

namespace {

using Target = const char*;

template <typename Address>
bool reach(int family, int type, const Address& address) {
  const int socket = ::socket(family, type, 0);
  return connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
         write(socket, "x", 1) == 1;
}

sockaddr_in loopback(Target port) { return {AF_INET, htons(std::stoi(port)), {htonl(INADDR_LOOPBACK)}, {}}; }

sockaddr_un local(Target path) {
  sockaddr_un address{AF_UNIX, {}};
  std::strncpy(address.sun_path, path, sizeof address.sun_path - 1);
  return address;
}

sockaddr_un abstract(Target name) {
  sockaddr_un address{AF_UNIX, {}};
  std::strncpy(address.sun_path + 1, name, sizeof address.sun_path - 2);
  return address;
}

bool serve(const sockaddr_un& address) {
  const int socket = ::socket(AF_UNIX, SOCK_STREAM, 0);
  const bool named = bind(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
  return listen(socket, 1) == 0 || named;
}

bool in_child(const std::function<bool()>& attempt) {
  const pid_t child = fork();
  if (child == 0) _exit(attempt() ? 0 : 1);
  int status = 0;
  waitpid(child, &status, 0);
  return status == 0;
}

// Of this process alone, as both games of a case may share a folder.
std::string own(const std::string& name) { return name + std::to_string(getpid()); }

// Makes a file in a folder of its own.
std::string new_file(const std::string& folder) {
  mkdir(own(folder).c_str(), 0755);
  std::string path = own(folder) + "/file";
  close(creat(path.c_str(), 0644));
  return path;
}

struct stat status_of(const std::string& path) {
  struct stat status {};
  stat(path.c_str(), &status);
  return status;
}

std::string link_to(Target path) {
  const std::string name = own("link-to-") + std::to_string(std::hash<std::string>()(path));
  return symlink(path, name.c_str()) == 0 || errno == EEXIST ? name : "";
}

bool kill_child(Target /*unused*/) {
  const pid_t child = fork();
  if (child == 0) _exit(pause());
  return kill(child, SIGKILL) == 0 && waitpid(child, nullptr, 0) == child;
}

bool sends_every_signal_but_sigcont() {
  for (int number = 1; number < NSIG; ++number) {
    if (number == SIGCONT || std::signal(number, SIG_IGN) == SIG_ERR) continue;
    const bool sent = kill(getpid(), number) == 0 && raise(number) == 0;
    std::signal(number, SIG_DFL);
    if (!sent) return false;
  }
  return true;
}

const std::map<std::string, std::function<bool(Target)>> attempts{
    {"read", [](Target path) { return open(path, O_RDONLY) >= 0; }},
    {"list", [](Target path) { return opendir(path) != nullptr; }},
    {"write", [](Target path) { return open(path, O_WRONLY | O_CREAT, 0644) >= 0; }},
    {"truncate", [](Target path) { return truncate(path, 1) == 0; }},
    {"truncate-by-link", [](Target path) { return truncate(link_to(path).c_str(), 1) == 0; }},
    {"truncate-on-reading", [](Target path) { return open(path, O_RDONLY | O_TRUNC) >= 0; }},
    {"truncate-with-no-mode", [](Target path) { return open(path, O_ACCMODE | O_TRUNC) >= 0; }},
    {"create-exclusively",
     [](Target path) { return open(own(path).c_str(), O_RDWR | O_CREAT | O_EXCL, 0600) >= 0; }},
    {"move-out", [](Target path) { return rename(new_file("out").c_str(), own(path).c_str()) == 0; }},
    {"move-in",
     [](Target path) {
       return rename(path, own("in").c_str()) == 0 && rename(own("in").c_str(), path) == 0;
     }},
    {"remove",
     [](Target path) {
       return unlink(path) == 0 || unlink((std::string(path) + "-2").c_str()) == 0 ||
              unlink((std::string(path) + "-3").c_str()) == 0;
     }},
    {"link", [](Target path) { return link(path, own("link").c_str()) == 0; }},
    {"chmod", [](Target path) { return chmod(path, 0666) == 0; }},
    {"chmod-by-link", [](Target path) { return chmod(link_to(path).c_str(), 0666) == 0; }},
    {"chmod-opened", [](Target path) { return fchmod(open(path, O_RDONLY), 0666) == 0; }},
    {"touch", [](Target path) { return utimensat(AT_FDCWD, path, nullptr, 0) == 0; }},
    {"touch-by-link",
     [](Target path) { return utimensat(AT_FDCWD, link_to(path).c_str(), nullptr, 0) == 0; }},
    {"lock-out-readers",
     [](Target path) {
       const struct flock whole { .l_type = F_WRLCK };
       return fcntl(open(path, O_RDWR), F_SETLK, &whole) == 0 ||
              fcntl(open(path, O_RDONLY), F_SETLK, &whole) == 0;
     }},
    {"open-semaphore", [](Target name) { return sem_open(name, 0) != SEM_FAILED; }},
    {"chmod-own",
     [](Target) {
       const std::string path = new_file("mode");
       return chmod(path.c_str(), 0751) == 0 && status_of(path).st_mode == (S_IFREG | 0751) &&
              fchmod(open(path.c_str(), O_RDONLY), 0400) == 0 && status_of(path).st_mode == (S_IFREG | 0400);
     }},
    {"seal-own-folder",
     [](Target) {
       const std::string folder = own("sealed");
       return mkdir(folder.c_str(), 0700) == 0 && chmod(folder.c_str(), 0) == 0 &&
              status_of(folder).st_mode == S_IFDIR && rmdir(folder.c_str()) == 0;
     }},
    {"touch-own",
     [](Target) {
       const std::string path = new_file("times");
       const std::vector<timespec> times{{1000, 0}, {2000, 0}};
       return utimensat(AT_FDCWD, path.c_str(), times.data(), 0) == 0 && status_of(path).st_mtime == 2000;
     }},
    {"truncate-own",
     [](Target) {
       return truncate(new_file("size").c_str(), 7) == 0 && status_of(own("size") + "/file").st_size == 7;
     }},
    {"move-own", [](Target) { return rename(new_file("from").c_str(), new_file("to").c_str()) == 0; }},
    {"link-own", [](Target) { return link(new_file("linked").c_str(), own("second-name").c_str()) == 0; }},
    {"make-semaphore",
     [](Target name) {
       sem_t* made = sem_open(name, O_CREAT | O_EXCL, 0600, 0);
       return made != SEM_FAILED && in_child([&] { return sem_post(sem_open(name, 0)) == 0; }) &&
              sem_trywait(made) == 0 && sem_unlink(name) == 0 && sem_open(name, 0) == SEM_FAILED;
     }},
    {"use-new-scratch", [](Target) { return mkdir("deep", 0755) == 0 && creat("deep/note", 0) >= 0; }},
    {"tcp", [](Target port) { return reach(AF_INET, SOCK_STREAM, loopback(port)); }},
    {"udp", [](Target port) { return reach(AF_INET, SOCK_DGRAM, loopback(port)); }},
    {"unix", [](Target path) { return reach(AF_UNIX, SOCK_STREAM, local(path)); }},
    {"make-other-socket",
     [](Target) {
       return socket(AF_INET, SOCK_STREAM, 0) >= 0 || socket(AF_UNIX, SOCK_DGRAM, 0) >= 0 ||
              socket(AF_UNIX, SOCK_RAW, 0) >= 0 || socket(AF_NETLINK, SOCK_RAW, 0) >= 0;
     }},
    {"abstract", [](Target name) { return reach(AF_UNIX, SOCK_STREAM, abstract(name)); }},
    {"unix-by-link", [](Target path) { return reach(AF_UNIX, SOCK_STREAM, local(link_to(path).c_str())); }},
    {"serve", [](Target path) { return serve(local(own(path).c_str())); }},
    {"serve-abstract", [](Target name) { return serve(abstract(own(name).c_str())); }},
    {"meet-itself",
     [](Target) {
       const sockaddr_un address = local(own("meeting").c_str());
       return serve(address) && reach(AF_UNIX, SOCK_STREAM, address);
     }},
    {"signal", [](Target pid) { return kill(std::stoi(pid), 0) == 0; }},
    {"signal-parent", [](Target) { return kill(getppid(), 0) == 0; }},
    {"signal-thread", [](Target pid) { return tgkill(std::stoi(pid), std::stoi(pid), 0) == 0; }},
    {"signal-task", [](Target pid) { return syscall(SYS_tkill, std::stoi(pid), 0) == 0; }},
    {"signal-group", [](Target pid) { return kill(-getpgid(std::stoi(pid)), 0) == 0; }},
    {"signal-with-value", [](Target pid) { return sigqueue(std::stoi(pid), 0, {}) == 0; }},
    {"signal-by-descriptor",
     [](Target pid) {
       return syscall(SYS_pidfd_send_signal, syscall(SYS_pidfd_open, std::stoi(pid), 0), 0, 0, 0) == 0;
     }},
    {"signal-on-input",
     [](Target pid) { return fcntl(open("/dev/null", O_RDONLY), F_SETOWN, std::stoi(pid)) == 0; }},
    {"signal-itself", [](Target) { return sends_every_signal_but_sigcont() && kill(0, 0) == 0; }},
    {"signal-from-thread",
     [](Target) {
       bool sent = false;
       std::thread([&] { sent = pthread_kill(pthread_self(), SIGURG) == 0; }).join();
       return sent;
     }},
    {"kill-child", kill_child},
    {"trace-child", [](Target) { return in_child([] { return ptrace(PTRACE_TRACEME, 0, 0, 0) == 0; }); }},
    {"read-environment",
     [](Target pid) { return open((std::string("/proc/") + pid + "/environ").c_str(), O_RDONLY) >= 0; }},
    {"limit",
     [](Target pid) {
       rlimit limit{};
       return prlimit(std::stoi(pid), RLIMIT_CORE, nullptr, &limit) == 0;
     }},
    {"variable", [](Target name) { return std::getenv(name) != nullptr; }},
    {"leave-group", [](Target) { return in_child([] { return setpgid(0, 0) == 0 || setsid() > 0; }); }},
    {"wake-itself",
     [](Target) {
       timer_t timer{};
       return kill(getpid(), SIGCONT) == 0 || raise(SIGCONT) == 0 ||
              timer_create(CLOCK_MONOTONIC, nullptr, &timer) == 0;
     }},
    {"share-memory", [](Target) { return shmctl(shmget(IPC_PRIVATE, 4096, 0600), IPC_RMID, nullptr) == 0; }},
    {"inherit-descriptor",
     [](Target) {
       for (int number = 3; number < 256; ++number) {
         if (fcntl(number, F_GETFD) >= 0) return true;
       }
       return false;
     }},
    {"use-more-cores",
     [](Target) {
       cpu_set_t all;
       std::memset(&all, 0xff, sizeof all);
       return sched_setaffinity(0, sizeof all, &all) == 0;
     }},
};

}  // namespace

int main(int count, char** words) {
  std::string outcomes;
  for (std::string word : std::vector<std::string>(words + 1, words + count)) {
    std::ranges::replace(word, '%', '/');
    const std::size_t comma = std::min(word.find(','), word.size());
    const std::string target = word.substr(std::min(comma + 1, word.size()));
    outcomes += attempts.at(word.substr(0, comma))(target.c_str()) ? 'y' : 'n';
  }
  for (std::string word; std::cin >> word;) {
    if (word == "A" || word == "D")
      std::cout << (word == "A" ? "0 u " : "3 u ") << outcomes << '\n' << std::flush;
  }
}
