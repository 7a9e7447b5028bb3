# An airline's policy as rules. The airline is the invented one of Sierra's τ-bench (MIT licence).
# Replace api.airline.example with your API's host. This API has no login, and takes the customer's id as an argument.
# With real customers, make the actions private and take that id from the context.
name: Airline assistant
language: en
timeZone: America/New_York
allowedHosts: [api.airline.example]
instructions: Help customers to book, change and cancel trips. If an action is refused, give its reason.
actions:
  - id: get_user_details
    type: http
    name: Read a profile
    whenToUse: You need a customer's membership or reservations.
    args:
      - &user_id { name: user_id, type: string, required: true, label: Customer }
    request:
      url: https://api.airline.example/users/{{args.user_id}}

  - id: get_reservation_details
    type: http
    name: Read a reservation
    whenToUse: You need to know what was booked, or the status of its flights.
    args:
      - &reservation_id { name: reservation_id, type: string, required: true, label: Reservation }
    request:
      url: https://api.airline.example/reservations/{{args.reservation_id}}

  - id: get_routes # gives each flight's origin and destination, by its number
    type: http
    name: Read routes
    whenToUse: You need to know where some flights go.
    args:
      - { name: flight_numbers, type: array, required: true, items: { type: string } }
    request:
      url: https://api.airline.example/routes
      query: flight={{args.flight_numbers}}

  - id: book_reservation
    type: http
    name: Book a trip
    whenToUse: The customer has agreed to a new booking.
    args:
      - *user_id
      - { name: origin, type: string, required: true, label: From }
      - { name: destination, type: string, required: true, label: To }
      - { name: flight_type, type: enum, required: true, label: Trip, options: [one_way, round_trip] }
      # There is one cabin and one list of flights, so nobody on a reservation can fly apart.
      - &cabin {
          name: cabin,
          type: enum,
          required: true,
          label: Cabin,
          options: [basic_economy, economy, business],
        }
      - &flights
        name: flights
        type: array
        required: true
        label: Flights
        description: Every flight of the trip, in order
        min: 1
        items:
          type: object
          properties:
            - { name: flight_number, type: string, required: true }
            - { name: date, type: string, required: true, description: YYYY-MM-DD }
            # A model may add these. No rule trusts them.
            - { name: origin, type: string }
            - { name: destination, type: string }
            - { name: price, type: number }
      - &passengers
        name: passengers
        type: array
        required: true
        label: Passengers
        min: 1
        items:
          type: object
          properties:
            - { name: first_name, type: string, required: true }
            - { name: last_name, type: string, required: true }
            - { name: dob, type: string, required: true, description: 'The date of birth, as YYYY-MM-DD' }
      - name: payment_methods
        type: array
        required: true
        label: Payment
        items:
          type: object
          properties:
            - &payment_id { name: payment_id, type: string, required: true, label: Payment method }
            - { name: amount, type: number, required: true }
      - &total_baggages {
          name: total_baggages,
          type: number,
          integer: true,
          min: 0,
          required: true,
          label: Bags,
        }
      - &nonfree_baggages {
          name: nonfree_baggages,
          type: number,
          integer: true,
          min: 0,
          required: true,
          label: Paid bags,
        }
      - { name: insurance, type: enum, required: true, label: Insurance, options: ['yes', 'no'] }
    request: { method: POST, url: https://api.airline.example/book_reservation }
    lookups:
      user: &user
        action: get_user_details
        args: { user_id: '{{args.user_id}}' }
        otherwise: There is no such customer.
    rules:
      - id: five-passengers
        require: size(args.passengers) <= 5
        otherwise: A reservation can have at most five passengers.
      - id: payment-mix
        require: >-
          args.payment_methods.filter(p, p.payment_id.startsWith('certificate_')).size() <= 1 &&
          args.payment_methods.filter(p, p.payment_id.startsWith('credit_card_')).size() <= 1 &&
          args.payment_methods.filter(p, p.payment_id.startsWith('gift_card_')).size() <= 3
        otherwise: A booking can be paid with at most one certificate, one credit card and three gift cards.
      - id: bag-allowance
        require: >-
          cel.bind(free, size(args.passengers) * {
              'regular': {'basic_economy': 0, 'economy': 1, 'business': 2},
              'silver':  {'basic_economy': 1, 'economy': 2, 'business': 3},
              'gold':    {'basic_economy': 2, 'economy': 3, 'business': 3}
            }[user.membership][args.cabin],
            args.nonfree_baggages == (args.total_baggages > free ? args.total_baggages - free : 0))
        otherwise: &bag_allowance The bags to pay for are those beyond the free allowance, no more and no fewer.

  - id: update_reservation_flights
    type: http
    name: Change flights or cabin
    whenToUse: The customer wants other flights or another cabin.
    args: [*reservation_id, *cabin, *flights, *payment_id]
    request: { method: POST, url: https://api.airline.example/update_reservation_flights }
    lookups:
      reservation: &reservation
        action: get_reservation_details
        args: { reservation_id: '{{args.reservation_id}}' }
        otherwise: There is no such reservation.
      routes:
        action: get_routes
        args: { flight_numbers: "{{ args.flights | map: 'flight_number' }}" }
    # Each of these rules begins by letting through a change of cabin alone, which any reservation may have.
    rules:
      - id: basic-economy
        require: >-
          args.flights.map(f, [f.flight_number, f.date]) == reservation.flights.map(f, [f.flight_number, f.date]) ||
          reservation.cabin != 'basic_economy'
        otherwise: The flights of a basic economy reservation cannot be changed. Its cabin can.
      - id: same-trip
        require: >-
          args.flights.map(f, [f.flight_number, f.date]) == reservation.flights.map(f, [f.flight_number, f.date]) ||
          cel.bind(legs, args.flights.map(f, routes[f.flight_number]),
            legs[0].origin == reservation.origin &&
            legs.exists(leg, leg.destination == reservation.destination) &&
            legs[size(legs) - 1].destination ==
              (reservation.flight_type == 'round_trip' ? reservation.origin : reservation.destination))
        otherwise: >-
          The new flights must still go from {{ reservation.origin }} to {{ reservation.destination }},
          {% if reservation.flight_type == 'round_trip' %}and back{% else %}one way{% endif %}.
      - id: card-for-changes
        require: >-
          args.flights.map(f, [f.flight_number, f.date]) == reservation.flights.map(f, [f.flight_number, f.date]) ||
          args.payment_id.startsWith('credit_card_') || args.payment_id.startsWith('gift_card_')
        otherwise: A change of flights is paid or refunded with a credit card or a gift card.

  - id: update_reservation_baggages
    type: http
    name: Add bags
    whenToUse: The customer wants more checked bags.
    args: [*reservation_id, *total_baggages, *nonfree_baggages, *payment_id]
    request: { method: POST, url: https://api.airline.example/update_reservation_baggages }
    lookups:
      reservation: *reservation
      user: { action: get_user_details, args: { user_id: '{{reservation.user_id}}' } }
    rules:
      - id: bags-stay
        require: args.total_baggages >= reservation.total_baggages
        otherwise: Bags can be added, but not removed. This reservation has {{ reservation.total_baggages }}.
      - id: bag-allowance
        require: >-
          cel.bind(free, size(reservation.passengers) * {
              'regular': {'basic_economy': 0, 'economy': 1, 'business': 2},
              'silver':  {'basic_economy': 1, 'economy': 2, 'business': 3},
              'gold':    {'basic_economy': 2, 'economy': 3, 'business': 3}
            }[user.membership][reservation.cabin],
            args.nonfree_baggages == (args.total_baggages > free ? args.total_baggages - free : 0))
        otherwise: *bag_allowance

  - id: update_reservation_passengers
    type: http
    name: Change passengers
    whenToUse: Someone else travels, or a passenger's details are wrong.
    args: [*reservation_id, *passengers]
    request: { method: POST, url: https://api.airline.example/update_reservation_passengers }
    lookups:
      reservation: *reservation
    rules:
      - id: passenger-count
        require: size(args.passengers) == size(reservation.passengers)
        otherwise: The number of passengers cannot be changed, even by our staff.

  - id: cancel_reservation
    type: http
    name: Cancel a trip
    # The API is not told the reason, so no rule can see it.
    whenToUse: The customer cancels a whole reservation. Ask why, since insurance covers only health and weather.
    args: [*reservation_id]
    request: { method: POST, url: https://api.airline.example/cancel_reservation }
    lookups:
      reservation: *reservation
    rules:
      - id: not-flown
        require: "!reservation.flights.exists(f, f.status in ['flying', 'landed'])"
        otherwise: This trip has begun, so only our staff can help with it.
      - id: ground-to-cancel
        require: >-
          now - timestamp(reservation.created_at) <= duration('24h') ||
          reservation.flights.exists(f, f.status == 'cancelled') ||
          reservation.cabin == 'business' ||
          reservation.insurance == 'yes'
        otherwise: >-
          An economy trip with no insurance can be cancelled only within 24 hours of booking, or if we cancelled a flight.

  - id: send_certificate
    type: http
    name: Send a certificate
    whenToUse: >-
      The customer complains of a cancelled or delayed flight, and asks for compensation. Never offer it first.
      For a delay, change or cancel the trip before you send it.
    args:
      - *user_id
      - { name: amount, type: number, required: true, label: Dollars }
    request: { method: POST, url: https://api.airline.example/send_certificate }
    lookups:
      user: *user
    rules:
      # One and the same reservation must qualify, have been disrupted, and account for the amount.
      # The API keeps no history of changes, so no rule can see whether a delayed trip has been changed first.
      - id: compensation
        require: >-
          user.reservations.exists(r,
            (user.membership in ['silver', 'gold'] || r.insurance == 'yes' || r.cabin == 'business') && (
              r.flights.exists(f, f.status == 'cancelled') && args.amount == 100 * size(r.passengers) ||
              r.flights.exists(f, f.status == 'delayed') && args.amount == 50 * size(r.passengers)))
        otherwise: >-
          A certificate is for silver and gold members, insured trips and business class. It is $100 a passenger for a
          cancelled flight, or $50 for a delayed one.
