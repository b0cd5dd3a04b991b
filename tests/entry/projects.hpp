// Bots in each language that say, after each move, what they find in weights.txt and in their arguments.
#pragma once

#include <fmt/format.h>

#include "support/workbench.hpp"

namespace beamref::testing {

inline constexpr const char* commit_all =
    "git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm change";

struct Sample {
  std::string file;
  std::string text;
};

// Each computes the file's name, as no search of its text could find. The moves are valid on a small map.
inline const Sample c_sample{"bot.c", R"(#include <stdio.h>
int main(int count, char** words) {
  char name[32], weight[32] = "none";
  snprintf(name, sizeof name, "%sghts.%s", "wei", "txt");
  FILE* file = fopen(name, "r");
  if (file) fscanf(file, "%31s", weight);
  fclose(fopen("diary", "a"));
  for (int c; (c = getchar()) != EOF;)
    if (c == 'A' || c == 'D') printf("%d u %s%s\n", c == 'A' ? 0 : 3, weight, count > 1 ? words[1] : ""), fflush(stdout);
}
)"};

inline const Sample python_sample{"bot.py", R"(import os, sys
name = os.path.join(os.path.dirname(os.path.abspath(__file__)), "wei" + "ghts.txt")
weight = open(name).read().strip() if os.path.exists(name) else "none"
open("diary", "a").close()
for line in sys.stdin:
    if line.strip() in ("A", "D"):
        print(0 if line[0] == "A" else 3, "u", weight + "".join(sys.argv[1:2]), flush=True)
)"};

inline const Sample shell_sample{"bot.sh", R"(#!/bin/sh
start=wei; weight=$(cat ${start}ghts.txt || echo none); : >> diary
while read -r line; do case $line in A) echo 0 u $weight$1;; D) echo 3 u $weight$1;; esac; done
)"};

inline const Sample cpp_sample{"bot.cpp", c_sample.text};

inline const Sample rust_sample{"bot.rs", R"(fn main() {
    let weight = std::fs::read_to_string(format!("{}ghts.txt", "wei")).unwrap_or("none".into());
    std::fs::File::create("diary").unwrap();
    let word = std::env::args().nth(1).unwrap_or_default();
    for line in std::io::stdin().lines().map(|line| line.unwrap()).filter(|line| line.len() == 1) {
        println!("{} u {}{word}", if line == "A" { 0 } else { 3 }, weight.trim());
    }
}
)"};

inline const Sample go_sample{"bot.go", R"(package main
import ("bufio"; "fmt"; "os"; "strings")
func main() {
	weight, missing := os.ReadFile("wei" + "ghts.txt")
	if missing != nil { weight = []byte("none") }
	os.Create("diary")
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		if id, ok := map[string]int{"A": 0, "D": 3}[in.Text()]; ok {
			fmt.Println(id, "u", strings.TrimSpace(string(weight))+strings.Join(os.Args[1:], ""))
		}
	}
}
)"};

inline const Sample java_sample{"Bot.java", R"(import java.nio.file.*;
public class Bot {
  public static void main(String[] words) throws Exception {
    Path name = Path.of("wei".concat("ghts.txt"));
    String weight = Files.exists(name) ? Files.readString(name).trim() : "none";
    Files.writeString(Path.of("diary"), "");
    for (var in = new java.util.Scanner(System.in); in.hasNextLine();) {
      String line = in.nextLine();
      if (line.length() == 1) System.out.println((line.equals("A") ? 0 : 3) + " u " + weight + String.join("", words));
    }
  }
}
)"};

inline const Sample javascript_sample{"bot.js", R"(const fs = require("fs");
const name = __dirname + "/wei" + "ghts.txt";
const weight = fs.existsSync(name) ? fs.readFileSync(name, "utf8").trim() : "none";
fs.appendFileSync("diary", "");
require("readline").createInterface({input: process.stdin}).on("line", (line) => {
  if (line.length == 1) console.log(`${line == "A" ? 0 : 3} u ${weight}${process.argv[2] || ""}`);
});
)"};

// What the first bot said in the last case of a run of two turns a game, in which it has not faulted.
inline std::string remark_in(const Workbench& bench, const std::string& run) {
  const std::vector<boost::json::value> cases = bench.cases(run);
  REQUIRE_FALSE(cases.empty());
  INFO(bench.read(run + "/run.jsonl").substr(0, 3000));
  const std::string reply = text_of(cases.back().at("games").at(0).at("notes").as_array().back().at("reply"));
  return reply.substr(std::min<std::size_t>(4, reply.size()));
}

// `before` comes before the command, as "cd elsewhere &&" may.
inline std::string remark_of(const Workbench& bench, const std::string& bot_and_options,
                             const std::string& before = "") {
  bench.ok(fmt::format("rm -rf run; {} beamref match {} random --max-turns 2 --move-time 20s --out $WORK/run",
                       before, bot_and_options));
  return remark_in(bench, "run");
}

inline std::string refusal_of(const Workbench& bench, const std::string& bot_and_options) {
  const Ran ran = bench.expect(
      2, fmt::format("beamref match {} random --max-turns 2 --move-time 20s --out refused", bot_and_options));
  CHECK_FALSE(fs::exists(bench.path() / "refused"));
  return ran.err;
}

}  // namespace beamref::testing
