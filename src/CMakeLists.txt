minolab_library(base base HOT PUBLIC fmt::fmt Threads::Threads)
minolab_library(blocks blocks HOT PUBLIC minolab::base)
minolab_library(fruit fruit HOT PUBLIC minolab::base)
minolab_library(search search HOT PUBLIC minolab::blocks minolab::fruit)
