#!/bin/sh
# Runs each program in this folder, and compares what it prints with its .out file.
cd "$(dirname "$0")" || exit
nvidia-smi --query-gpu=name,driver_version --format=csv,noheader 2> /dev/null
count=0 failures=0
for expected in *.out; do
  name=${expected%.out} count=$((count + 1))
  printed=$(timeout 60 "./$name" 2>&1 || echo "exit status $?")
  if differences=$(printf '%s\n' "$printed" | diff "$expected" -); then
    echo "ok   $name"
  else
    printf 'FAIL %s\n%s\n' "$name" "$differences"
    failures=$((failures + 1))
  fi
done
echo "$failures of $count programs differ"
[ "$failures" = 0 ]
