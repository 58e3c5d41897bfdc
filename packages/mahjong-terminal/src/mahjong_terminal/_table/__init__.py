"""The table in each layout, and a hand's end. A view goes in, and a drawing comes out."""
