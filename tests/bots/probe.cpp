// Tries one thing that the sandbox should allow or forbid, and then plays, remarking "did" or "could not".
//
//   probe ATTEMPT [TARGET]
//   probe without-landlock COMMAND...   runs a command as on a kernel that has no Landlock
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <functional>
#include <iostream>
#include <map>
#include <string>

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

bool in_child(const std::function<bool()>& attempt) {
  if (fork() == 0) _exit(attempt() ? 0 : 1);
  int status = 0;
  wait(&status);
  return status == 0;
}

const std::map<std::string, std::function<bool(Target)>> attempts{
    {"read", [](Target path) { return open(path, O_RDONLY) >= 0; }},
    {"list", [](Target path) { return opendir(path) != nullptr; }},
    {"write", [](Target path) { return open(path, O_WRONLY | O_CREAT, 0644) >= 0; }},
    {"truncate", [](Target path) { return truncate(path, 1) == 0; }},
    {"remove",
     [](Target path) { return unlink(path) == 0 || unlink((std::string(path) + "-2").c_str()) == 0; }},
    {"link", [](Target path) { return link(path, ("link-" + std::to_string(getpid())).c_str()) == 0; }},
    {"chmod", [](Target path) { return chmod(path, 0666) == 0; }},
    {"touch", [](Target path) { return utimensat(AT_FDCWD, path, nullptr, 0) == 0; }},
    {"use-new-scratch",
     [](Target) {
       return std::filesystem::is_empty(".") && mkdir("deep", 0755) == 0 && creat("deep/note", 0) >= 0;
     }},
    {"tcp", [](Target port) { return reach(AF_INET, SOCK_STREAM, loopback(port)); }},
    {"udp", [](Target port) { return reach(AF_INET, SOCK_DGRAM, loopback(port)); }},
    {"unix", [](Target path) { return reach(AF_UNIX, SOCK_STREAM, local(path)); }},
    {"signal", [](Target pid) { return kill(std::stoi(pid), 0) == 0; }},
    {"signal-parent", [](Target) { return kill(getppid(), 0) == 0; }},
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
       return kill(getpid(), SIGCONT) == 0 || timer_create(CLOCK_MONOTONIC, nullptr, &timer) == 0;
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

int run_without_landlock(char** command) {
  std::array<sock_filter, 4> code{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
                                   BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 1),
                                   BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
                                   BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
  const sock_fprog filter{code.size(), code.data()};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
  return execvp(command[0], command);
}

}  // namespace

int main(int count, char** words) {
  if (words[1] == std::string("without-landlock")) return run_without_landlock(words + 2);
  // A path comes after a colon, as one that stood alone on the command line would count as the bot's own.
  const bool did = attempts.at(words[1])(count > 2 ? words[2] + 1 : "");
  for (std::string word; std::cin >> word;) {
    if (word == "A" || word == "D")
      std::cout << (word == "A" ? "0 u " : "3 u ") << (did ? "did" : "could not") << '\n' << std::flush;
  }
}
