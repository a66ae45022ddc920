#!/usr/bin/env bash
# A Gomocup engine that follows a script, for testing the match runner.
#
# Usage: mock-engine.sh [--log FILE] [--end TEXT] [--pids FILE] [--start STEP] [--once FILE STEP] STEP...
#
# Each request for a move takes the next STEP: a reply, or one of the faults in `perform`.
# It knows every opening rule if its first STEP is a DECIDE.
#   --log    append every command to FILE
#   --end    end each reply with TEXT, such as \r, in place of a line feed
#   --pids   start a child that ignores its input, and append both process ids to FILE
#   --start  answer START with STEP
#   --once   unless FILE exists, create it and begin with STEP

log=/dev/null end='\n' start=OK steps=()
while [[ $1 == --* ]]; do
    case $1 in
        --log) log=$2 ;;
        --end) end=$2 ;;
        --pids) sleep 60 & printf '%s\n' $$ $! >>"$2" ;;
        --start) start=$2 ;;
        --once) [[ -e $2 ]] || steps=("$3"); touch "$2"; shift ;;
    esac
    shift 2
done
steps+=("$@")

perform() {
    case $1 in
        crash) echo 'out of stones' >&2; exit 3 ;;
        hang) exec sleep 60 ;;
        babble) exec yes 'MESSAGE thinking' ;;
        echo) exec yes OK ;;
        after:*) IFS=: read -r _ seconds reply <<<"$1"; sleep "$seconds"; echo "$reply" ;;
        until:*) until [[ -e ${1#*:} ]]; do sleep 0.01; done; echo OK ;;
        eval:*) IFS=: read -r _ score reply <<<"$1"; echo "MESSAGE Depth 7-9 | Eval $score"; echo "$reply" ;;
        hoard:*) printf -v _hoard '%20000000s' ''; echo "${1#*:}" ;;
        flood:*)
            yes 'MESSAGE thinking' | head -n 50000
            head -c 2000000 /dev/zero; printf '\377\n'
            yes warning | head -n 50000 >&2
            printf '%s\r\n' "${1#*:}" ;;
        *) printf '%s%b' "$1" "$end" ;;
    esac
}

turn=0
while read -r command; do
    echo "$command" >>"$log"
    case $command in
        START* | RECTSTART*) perform "$start" ;;
        OPENINGRULE*) [[ ${steps[0]} != DECIDE* ]] || echo "$command" ;;
        BEGIN | TURN* | DONE | OPENING*) perform "${steps[turn++]}" ;;
        PLAY*) echo "${command#PLAY }" ;;
        END) exit ;;
    esac
done
