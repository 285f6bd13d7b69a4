# Begins one command. The typed line goes on to evaluate __ty_steps.
set -g __ty_command @COMMAND@
set -g __ty_steps @STEPS@
__ty_begin @NONCE@ @STATUS@ @TRAITS@
