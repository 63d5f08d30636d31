"""The full-screen app, built on Textual.

One `GamePane` shows whichever tab is in view. A `BoardPresenter` says what each square shows, and
`blocks` or `grid` draws that at any size. `InputQueue` holds each key until the one before has had
its effect.
"""
