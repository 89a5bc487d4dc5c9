"""Reviews a game that hides cards by what could be seen at the time: was it luck, or a choice?

A line of play is cut into `stretches`, in each of which no new card shows. `sampling` solves ways
that the unseen cards could lie along each. Within a stretch the odds can only fall, and a fall is
the cost of a choice, measured against one of its `alternatives`. From one stretch to the next they
change by luck. `significance` says what is more than noise, and `review` spends the budget.
"""
