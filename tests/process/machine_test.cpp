#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

// Runs `script` as an ordinary user, in namespaces where it may mount and has its own count of processes.
class BadMachine : public Workbench {
 public:
  BadMachine() {
    ok("mkdir bin small; cp $(which beamref actor) bin; chmod -R a+rwX ..");
    if (run(as_user + "unshare -rm true").code != 0) SKIP("needs user namespaces");
  }

  Ran play(int code, const std::string& script) const {
    write("script", script);
    return expect(code, "PATH=$PWD/bin:/usr/bin:/bin " + as_user + "unshare -rm bash script");
  }

  bool has_run() const { return fs::exists(path() / "run"); }

 private:
  std::string as_user = ::geteuid() == 0 ? "setpriv --reuid 65534 --regid 65534 --clear-groups " : "";
};

std::string small_temporary_folder(const std::string& options) {
  return "mount -t tmpfs -o " + options + " none small; export TMPDIR=$PWD/small\n";
}

}  // namespace

TEST_CASE("a full or noexec temporary folder is no entry's forfeit") {
  need_sandbox();
  const auto [options, cause] = GENERATE(table<std::string, std::string>(
      {{"size=16k", "is full"}, {"nr_inodes=8", "is full"}, {"noexec", "mounted noexec"}}));
  const BadMachine machine;
  machine.write("entry/bot.c", "int main(void) { return 0; }\n");
  const Ran ran =
      machine.play(2, small_temporary_folder(options) +
                          "BEAMREF_CACHE=$TMPDIR/cache beamref tournament entry actor b=actor --out run");
  CHECK_HAS(ran.err, cause);
  CHECK_FALSE(machine.has_run());
}

TEST_CASE("a helper that cannot run from a noexec temporary folder is not the bot's crash") {
  const BadMachine machine;
  machine.write("bot", "#!/bin/sh\ncp $(which actor) $TMPDIR/helper$$ && exec $TMPDIR/helper$$\n");
  const Ran ran = machine.play(2, small_temporary_folder("noexec") +
                                      "beamref tournament 'sh bot' actor b=actor --no-sandbox --out run");
  CHECK_HAS(ran.err, "mounted noexec");
  CHECK_FALSE(machine.has_run());
}

TEST_CASE("a bot that fills the temporary folder within its limit has not crashed") {
  need_sandbox();
  const BadMachine machine;
  const Ran ran = machine.play(2, small_temporary_folder("size=20m") +
                                      "beamref match a=actor 'b=actor file-nested:30@2' --sandbox --out run");
  CHECK_HAS(ran.err, "is full");
  CHECK(machine.cases("run").empty());
  CHECK_LACKS(machine.play(0, "beamref resume run").out, "crash");
}

TEST_CASE("one bot's threads cannot crash its opponent") {
  const BadMachine machine;
  const std::string match =
      "beamref match 'a=actor idle-threads:250@1' 'b=actor idle-threads:100@2' --max-turns 6 ";
  const Ran ran = machine.play(2, "ulimit -u 300; " + match + "--out run");
  CHECK_HAS(ran.err, "ulimit -u");
  CHECK(machine.cases("run").empty());
  CHECK_LACKS(machine.play(0, "ulimit -u 4096; beamref resume run").out, "crash");
  CHECK_HAS(machine.play(0, "ulimit -u 4096; beamref match a=actor 'b=actor exit:1@2'").out, "crash by b");
}

TEST_CASE("a low ulimit -u is no entry's forfeit") {
  const BadMachine machine;
  const Ran ran = machine.play(2,
                               "ulimit -u 30; beamref tournament 'a=actor idle-threads:40@1' b=actor c=actor "
                               "--no-sandbox --jobs 1 --out run");
  CHECK_HAS(ran.err, "ulimit -u");
  CHECK_FALSE(machine.has_run());
}

TEST_CASE("a build that ulimit -u stops is no entry's forfeit") {
  const BadMachine machine;
  const Ran ran = machine.play(2,
                               "mkdir entry; printf 'build = sh build.sh\\nrun = ./bot\\n' > entry/bot.ini\n"
                               "echo 'for job in $(seq 60); do sleep 1 & done; exit 1' > entry/build.sh\n"
                               "ulimit -u 40; beamref tournament entry b=actor c=actor --no-sandbox --jobs 1 "
                               "--out run");
  CHECK_HAS(ran.err, "cannot prepare a bot: ulimit -u");
  CHECK_FALSE(machine.has_run());
}

TEST_CASE("a crash is the machine's only if its cgroup has refused a process") {
  const BadMachine machine;
  const auto crash_after = [](const std::string& refusals) {
    return "mount -t tmpfs none /sys/fs/cgroup; (cd /sys/fs/cgroup; mkdir pids\n"
           "for at in . pids; do echo 100 > $at/pids.max; echo 9 > $at/pids.current; echo max " +
           refusals + " > $at/pids.events; done)\nbeamref match a=actor 'b=actor exit:1@2'";
  };
  CHECK_HAS(machine.play(0, crash_after("0")).out, "crash by b");
  CHECK_HAS(machine.play(2, crash_after("3")).err, "pids.max");
}

TEST_CASE("a bot that the kernel kills for the machine's lack of memory has not crashed") {
  const BadMachine machine;
  // The bot's note of its process number stands in for the kernel's count of kills.
  const std::string set_up = "printf '\\noom_kill 0' > vmstat; mount --bind vmstat /proc/vmstat\n";
  CHECK_HAS(machine.play(0, set_up + "beamref match a=actor 'b=actor raise:9@2'").out, "crash by b");
  CHECK_HAS(machine.play(2, set_up + "beamref match a=actor 'b=actor append:/proc/vmstat@2 raise:9@2'").err,
            "ran out of memory");
}

TEST_CASE("another PID namespace's /proc is refused") {
  const BadMachine machine;
  CHECK_HAS(machine.play(2, "unshare -pf beamref match a=actor b=actor --out run").err,
            "another PID namespace");
  CHECK_FALSE(machine.has_run());
}

TEST_CASE("the default number of jobs respects a CPU quota") {
  const BadMachine machine;
  if (machine.ok("nproc").out == "1\n") SKIP("needs two cores");
  const auto [cgroup, files, is_one_job] = GENERATE(table<std::string, std::string, bool>(
      {{"0::/a/b", "echo max 100000 > a/b/cpu.max", false},
       {"0::/a/b", "echo max 100000 > a/b/cpu.max; echo 150000 100000 > a/cpu.max", true},
       {"0::/", "echo 20000 100000 > cpu.max", true},
       {"3:cpu,cpuacct:/host/name", "cd cpu,*; echo -1 > cpu.cfs_quota_us; echo 1000 > cpu.cfs_period_us",
        false},
       {"3:cpu,cpuacct:/host/name", "cd cpu,*; echo 1000 > cpu.cfs_quota_us; echo 1000 > cpu.cfs_period_us",
        true}}));
  INFO(files);
  machine.write("cgroup", cgroup + "\n");
  machine.write("bot", "#!/bin/sh\nwc -w < /proc/$REFEREE/task/$REFEREE/children > $KEEPERS; exec actor\n");
  machine.play(0,
               "mount -t tmpfs none /sys/fs/cgroup; (cd /sys/fs/cgroup; mkdir -p a/b cpu,cpuacct; " + files +
                   ")\nmount --bind cgroup /proc/$$/cgroup\n"
                   "REFEREE=$$ KEEPERS=$PWD/keepers exec beamref match ./bot actor --cases 8 --max-turns 2");
  CHECK((machine.read("keepers") == "2\n") == is_one_job);
}

TEST_CASE("a bot that the machine starves can finish its log", "[alone]") {
  const Workbench bench;
  bench.ok(
      "core=$(taskset -pc $$ | grep -o '[0-9]*$'); taskset -c $core yes > /dev/null & trap \"kill $!\" EXIT\n"
      "taskset -c $core nice -n 5 beamref match 'actor burn:150@end log:bye@end' actor --max-turns 2 --out "
      "run");
  const boost::json::value played = bench.cases("run").at(0);
  for (const boost::json::value& game : played.at("games").as_array())
    CHECK(game.at("notes").at(0).at("stderr") == "bye\n");
}

TEST_CASE("a bot that the machine starves is waited for, and the report says so", "[alone]") {
  const Ran ran = Workbench().ok(
      "core=$(taskset -pc $$ | grep -o '[0-9]*$'); taskset -c $core yes > /dev/null & trap \"kill $!\" EXIT\n"
      "taskset -c $core nice -n 5 beamref match 'a=actor burn:30' b=actor --move-time 50ms --max-turns 8");
  CHECK_LACKS(ran.out, "timeout");
  CHECK_HAS(ran.out, "waiting for a core");
}
